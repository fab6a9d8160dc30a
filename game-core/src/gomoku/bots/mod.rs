//! The bots. `easy` looks at one move's patterns; `normal` and `hard` search.

mod appraisal;
mod board;
pub mod book;
mod careless;
mod corrections;
mod easy;
pub mod evaluator;
mod geometry;
pub(super) mod ladder;
pub mod lines;
pub mod network;
mod ordering;
mod point_set;
mod pruning;
mod root_moves;
pub mod scales;
mod search;
pub mod shapes;
pub mod swap2;
pub mod tables;
pub mod threats;
mod transposition;

use self::appraisal::{chance_after, is_better_off};
pub use self::board::Board;
use self::evaluator::Evaluator;
use self::ladder::{RUNGS, Rung};
use self::scales::PLY;
pub use self::search::SearchResult;
use self::search::{Search, SearchLimits};
use self::swap2::OpeningPosition;
use super::Gomoku;
use super::action::Action;
pub use super::grid::{Grid, Stone};
use super::options::Options;
pub use super::options::Rule;
pub use super::point::{Direction, Point, SIDE};
use crate::bot::Strength;
use crate::game::{Bots, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level};

/// No search gets this deep before the board is full or the game decided.
const HARD: SearchLimits = SearchLimits { depth: 100 * PLY, fours: 35, table_bytes: 24 << 20 };
/// About its own move, the answers that this forces, and a few fours after them.
const NORMAL: SearchLimits = SearchLimits { depth: PLY, fours: 2, table_bytes: 0 };
/// With nothing threatened, `normal` overlooks this percentage of the points, as a person would.
const NORMAL_OVERLOOKS: u8 = 25;
/// What the rungs that do not use the network to move spend on an offer.
const LOW_RUNG_NODES_FOR_A_DRAW: u64 = 100;
const LEAST_NODES_IN_OPENING: u64 = 5_000;

impl Bots for Gomoku {
    fn prepare(options: &Options) {
        prepare(options.rule);
    }

    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Action, u64)> {
        let (rule, grid, stone) = known.live_position()?;
        let (board, progress) = (Board::new(rule, &grid, stone), known.view.progress());
        if progress.step().is_some() {
            return choose_in_opening(
                &OpeningPosition { board, moves: &known.view.moves, progress },
                level,
                effort,
            );
        }
        choose(board, level, effort).map(|(point, nodes)| (Action::Place(point), nodes))
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        let (rule, grid, stone) = known.live_position().expect("the actions are legal");
        let progress = known.view.progress();
        let after = |&action: &Action| {
            let board = Board::new(rule, &grid, stone);
            match (action, progress.step()) {
                (Action::Place(point), None) => chance_after(board, point, effort),
                _ => swap2::chance_after(board, progress, action, effort),
            }
        };
        if actions[0] == actions[1] { [after(actions[0]); 2] } else { actions.map(after) }
    }

    fn accepts_draw(known: SeatKnowledge<'_, Self>, level: Level, effort: &Effort<'_>) -> bool {
        let (strength, effort) = level.resolve(&RUNGS, effort);
        let nodes = match strength {
            Strength::Easy | Strength::Normal | Strength::Hard => effort.nodes,
            Strength::Rung(Rung::Careless(_) | Rung::Lookahead { .. }) => LOW_RUNG_NODES_FOR_A_DRAW,
            Strength::Rung(Rung::Search { nodes, .. }) => nodes,
        };
        let progress = known.view.progress();
        // Without a colour, it has no position to judge.
        let position = known.live_position().filter(|_| progress.step().is_none());
        position.is_some_and(|(rule, grid, own)| {
            let board = Board::new(rule, &grid, progress.mover());
            let effort = Effort { nodes, ..effort };
            match strength {
                // It stands in for the others on a device that lacks the network.
                Strength::Easy => !is_better_off(board, own, &*tables::TUNED, &effort),
                _ => !is_better_off(board, own, network::trained(), &effort),
            }
        })
    }
}

/// Every level searches in Swap2's opening, so that no game is decided before it has begun.
fn choose_in_opening(
    position: &OpeningPosition<'_>,
    level: Level,
    effort: &Effort<'_>,
) -> Option<(Action, u64)> {
    let (strength, effort) = level.resolve(&RUNGS, effort);
    let with_nodes = |nodes| Effort { nodes, ..effort };
    match strength {
        Strength::Hard => position.choose(network::trained(), &effort),
        Strength::Rung(Rung::Search { nodes, .. }) => {
            position.choose(network::trained(), &with_nodes(nodes.max(LEAST_NODES_IN_OPENING)))
        }
        _ => position.choose(&*tables::TUNED, &with_nodes(LEAST_NODES_IN_OPENING)),
    }
}

/// Builds the tables that a first move would otherwise spend a few milliseconds on.
pub fn prepare(rule: Rule) {
    lines::Patterns::of(rule);
    network::trained();
}

/// A bot's move in a game that is not won, and the nodes that it took. `None` if no point is legal.
pub fn choose(mut board: Board, level: Level, effort: &Effort<'_>) -> Option<(Point, u64)> {
    let mut rng = SeededRng::from_number(effort.seed);
    let (strength, effort) = level.resolve(&RUNGS, effort);
    match strength {
        Strength::Hard => hard(board, &effort, HARD.table_bytes),
        _ if let Some(point) = opening_move(&board, &mut rng) => Some((point, 0)),
        Strength::Easy => Some((easy::choose(&mut board, &mut rng)?, 0)),
        Strength::Normal => look_ahead(board, NORMAL_OVERLOOKS, &effort, &mut rng),
        Strength::Rung(Rung::Careless(habits)) => Some((habits.choose(&mut board, &mut rng)?, 0)),
        Strength::Rung(Rung::Lookahead { overlooks }) => {
            look_ahead(board, overlooks, &effort, &mut rng)
        }
        Strength::Rung(Rung::Search { nodes, overlooks }) => {
            let moves = root_moves::noticed(&mut board, overlooks, &mut rng);
            best_of(moves, Search::new(board, network::trained(), HARD, Effort { nodes, ..effort }))
        }
    }
}

/// A short search by the tables. With nothing threatened, it `overlooks` a percentage of the points.
fn look_ahead(
    mut board: Board,
    overlooks: u8,
    effort: &Effort<'_>,
    rng: &mut SeededRng,
) -> Option<(Point, u64)> {
    let moves = root_moves::noticed(&mut board, overlooks, rng);
    // It costs the same whatever the effort allows.
    let effort = Effort { maths: effort.maths, ..Effort::new(effort.seed) };
    best_of(moves, Search::new(board, &*tables::TUNED, NORMAL, effort))
}

/// As [`choose`] at `hard`, with a limit on the size of the search's table.
pub fn hard(board: Board, effort: &Effort<'_>, table_bytes: usize) -> Option<(Point, u64)> {
    search_root(board, network::trained(), SearchLimits { table_bytes, ..HARD }, effort)
}

/// As [`choose`] at `hard`, with another evaluation.
pub fn hard_with(
    board: Board,
    evaluator: &impl Evaluator,
    effort: &Effort<'_>,
) -> Option<(Point, u64)> {
    search_root(board, evaluator, HARD, effort)
}

/// Searches as `hard` does, but even where the move is obvious, for the sake of the value.
pub fn analyse(
    mut board: Board,
    evaluator: &impl Evaluator,
    effort: &Effort<'_>,
) -> Option<SearchResult> {
    let moves = root_moves::sensible(&mut board, &mut SeededRng::from_number(effort.seed));
    Search::new(board, evaluator, HARD, *effort).run(moves)
}

fn search_root(
    mut board: Board,
    evaluator: &impl Evaluator,
    limits: SearchLimits,
    effort: &Effort<'_>,
) -> Option<(Point, u64)> {
    let mut rng = SeededRng::from_number(effort.seed);
    if let Some(point) = opening_move(&board, &mut rng) {
        return Some((point, 0));
    }
    let moves = root_moves::sensible(&mut board, &mut rng);
    best_of(moves, Search::new(board, evaluator, limits, *effort))
}

fn opening_move(board: &Board, rng: &mut SeededRng) -> Option<Point> {
    rng.pick(&root_moves::opening_points(board).collect::<Vec<Point>>()).copied()
}

fn best_of(moves: Vec<Point>, search: Search<'_, impl Evaluator>) -> Option<(Point, u64)> {
    match *moves {
        [only] => Some((only, 0)),
        _ => search.run(moves).map(|found| (found.best, found.nodes)),
    }
}
