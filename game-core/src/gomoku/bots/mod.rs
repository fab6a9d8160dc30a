//! The bots. `easy` looks at one move's patterns; `normal` and `hard` search.

mod board;
mod careless;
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
pub mod tables;
pub mod threats;
mod transposition;

use std::sync::LazyLock;

pub use self::board::Board;
use self::evaluator::Evaluator;
use self::ladder::{RUNGS, Rung};
use self::scales::{FIVE, PLY, PROVEN, UNIT, five_in};
pub use self::search::SearchResult;
use self::search::{Search, SearchLimits};
use self::shapes::Threat;
use self::threats::Situation;
use super::Gomoku;
pub use super::grid::{Grid, Stone};
pub use super::options::Rule;
pub use super::point::{Direction, Point, SIDE};
use crate::bot::Strength;
use crate::game::{Bots, SeatKnowledge, chance};
use crate::seed::SeededRng;
use crate::{Effort, Level};

/// No search gets this deep before the board is full or the game decided.
const HARD: SearchLimits = SearchLimits { depth: 100 * PLY, fours: 35, table_bytes: 24 << 20 };
/// About its own move, the answers that this forces, and a few fours after them.
const NORMAL: SearchLimits = SearchLimits { depth: PLY, fours: 2, table_bytes: 0 };
/// With nothing threatened, `normal` overlooks this percentage of the points, as a person would.
const NORMAL_OVERLOOKS: u8 = 25;
/// A smaller lead than this, a 55% score, is within the evaluation's own noise.
const SLIGHTEST_LEAD: i32 = UNIT / 5;
const NODES_TO_JUDGE_A_DRAW: u64 = 50_000;
/// What the rungs that do not use the network to move spend on an offer.
const LOW_RUNG_NODES_FOR_A_DRAW: u64 = 100;

impl Bots for Gomoku {
    fn prepare(rule: &Rule) {
        prepare(*rule);
    }

    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Point, u64)> {
        let (rule, grid, stone) = known.live_position()?;
        choose(Board::new(rule, &grid, stone), level, effort)
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        points: [&Point; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        let (rule, grid, stone) = known.live_position().expect("the points are legal");
        let after = |&point| chance_after(Board::new(rule, &grid, stone), point, effort);
        if points[0] == points[1] { [after(points[0]); 2] } else { points.map(after) }
    }

    fn accepts_draw(known: SeatKnowledge<'_, Self>, level: Level, effort: &Effort<'_>) -> bool {
        let (strength, effort) = level.resolve(&RUNGS, effort);
        let nodes = match strength {
            Strength::Easy | Strength::Normal | Strength::Hard => effort.nodes,
            Strength::Rung(Rung::Careless(_) | Rung::Lookahead { .. }) => LOW_RUNG_NODES_FOR_A_DRAW,
            Strength::Rung(Rung::Search { nodes, .. }) => nodes,
        };
        let mover = Stone::after(known.view.moves.len());
        known.live_position().is_some_and(|(rule, grid, own)| {
            !is_better_off(Board::new(rule, &grid, mover), own, &Effort { nodes, ..effort })
        })
    }
}

/// Builds the tables that a first move would otherwise spend a few milliseconds on.
pub fn prepare(rule: Rule) {
    lines::Patterns::of(rule);
    LazyLock::force(&network::TRAINED);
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
            best_of(moves, Search::new(board, &*network::TRAINED, HARD, Effort { nodes, ..effort }))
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
    search_root(board, &*network::TRAINED, SearchLimits { table_bytes, ..HARD }, effort)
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

/// The mover's expected score after a stone on a legal `point`.
fn chance_after(mut board: Board, point: Point, effort: &Effort<'_>) -> f32 {
    if board.points_making(board.mover(), Threat::Five).contains(point) {
        return chance::proven(true, 0);
    }
    board.place(point);
    let to_opponent = match board.situation() {
        Situation::Wins(stones) => five_in(stones, 0),
        Situation::Loses => -five_in(2, 0),
        _ => analyse(board, &*network::TRAINED, effort).map_or(0, |found| found.value),
    };
    let stones = (FIVE - to_opponent.abs()) as u32;
    if to_opponent >= PROVEN {
        chance::proven(false, stones.saturating_sub(1))
    } else if to_opponent <= -PROVEN {
        chance::proven(true, stones)
    } else {
        chance::estimated(1.0 / (1.0 + (to_opponent as f32 / UNIT as f32).exp()))
    }
}

/// Whether `own` is ahead, whoever is to move.
fn is_better_off(board: Board, own: Stone, effort: &Effort<'_>) -> bool {
    let sign = if board.mover() == own { 1 } else { -1 };
    let effort = Effort { nodes: effort.nodes.min(NODES_TO_JUDGE_A_DRAW), ..*effort };
    analyse(board, &*network::TRAINED, &effort).is_some_and(|it| sign * it.value > SLIGHTEST_LEAD)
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
