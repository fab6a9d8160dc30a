//! The bots. `easy` scores each action by fixed rules; `normal` and `hard` search.

// The lab's trainer and benchmarks use these parts, which are no public interface.
#![allow(missing_docs)]

pub mod board;
mod careless;
mod chance;
pub(super) mod easy;
pub mod endings;
pub mod evaluation;
pub mod features;
mod geometry;
pub(super) mod ladder;
mod ordering;
pub mod search;
mod transposition;
pub mod weights;

use serde::Deserialize;
use serde_json::Value;

use self::board::{Board, Move};
use self::endings::Endings;
use self::evaluation::{MAX_ESTIMATE, PROVEN, Weights};
use self::ladder::{RUNGS, Rung};
use self::search::Search;
use super::ForestAmbush;
use super::action::Action;
use super::options::RuleSet;
use super::piece::Colour;
use super::view::View;
use crate::bot::Strength;
use crate::game::chance::{estimated, proven};
use crate::game::{Bots, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level, Seat};

/// `normal` sees its move, the reply and the exchanges that follow.
const NORMAL_DEPTH: i32 = 2;
/// It misjudges each move by up to this much.
const NORMAL_ERROR: i32 = MAX_ESTIMATE / 8;
/// A smaller lead than this, a 51% score, is within the evaluation's own noise.
const SLIGHTEST_LEAD: i32 = MAX_ESTIMATE / 50;

/// Few enough that the first of two searches leaves the second its time.
const NODES_TO_JUDGE_A_DRAW: u64 = 100_000;
/// About what a rung that only looks ahead spends on a move.
const LOOKAHEAD_NODES_FOR_A_DRAW: u64 = 500;

impl Bots for ForestAmbush {
    fn prepare(rules: &RuleSet) {
        Endings::solved(*rules == RuleSet::Dusk);
    }

    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Action, u64)> {
        let (rules, position) = (*known.options, &known.view.position);
        let mover = Colour::of_seat(known.seat);
        if position.winners().is_some() {
            return None;
        }
        let (strength, effort) = level.resolve(&RUNGS, effort);
        let (board, seed) = (Board::new(rules, position, mover), effort.seed);
        let (best, nodes) = match strength {
            Strength::Easy => return Some((easy::choose(rules, position, mover, seed)?, 0)),
            Strength::Normal => look_ahead(&board, NORMAL_DEPTH, NORMAL_ERROR, seed),
            Strength::Hard => hard(&board, &effort),
            Strength::Rung(Rung::Careless(habits)) => {
                return Some((habits.choose(rules, position, mover, seed)?, 0));
            }
            Strength::Rung(Rung::Lookahead { depth, error }) => {
                look_ahead(&board, depth, error, seed)
            }
            Strength::Rung(Rung::Search { nodes }) => hard(&board, &Effort { nodes, ..effort }),
        };
        Some((best.action(), nodes))
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        let board = Board::new(*known.options, &known.view.position, Colour::of_seat(known.seat));
        let find = |action: &Action| board.moves().into_iter().find(|it| it.action() == *action);
        chances(&board, actions.map(|it| find(it).expect("the action is legal")), effort)
    }

    fn accepts_draw(known: SeatKnowledge<'_, Self>, level: Level, effort: &Effort<'_>) -> bool {
        let (position, own) = (&known.view.position, Colour::of_seat(known.seat));
        if position.winners().is_some() {
            return false;
        }
        let (strength, effort) = level.resolve(&RUNGS, effort);
        let nodes = match strength {
            Strength::Easy | Strength::Rung(Rung::Careless(_)) => {
                return easy::accepts_draw(position, own);
            }
            Strength::Normal | Strength::Hard => effort.nodes,
            Strength::Rung(Rung::Lookahead { .. }) => LOOKAHEAD_NODES_FOR_A_DRAW,
            Strength::Rung(Rung::Search { nodes }) => nodes,
        };
        !is_better_off(&Board::new(*known.options, position, own), &Effort { nodes, ..effort })
    }
}

/// The board for a view as a client gets it.
pub fn board_from_view(options: &Value, view: &Value, mover: Seat) -> serde_json::Result<Board> {
    let (rules, view) = (RuleSet::deserialize(&options["rules"])?, View::deserialize(view)?);
    Ok(Board::new(rules, &view.position, Colour::of_seat(mover)))
}

/// The best move that `effort` finds, and the nodes that it took.
pub fn hard(board: &Board, effort: &Effort<'_>) -> (Move, u64) {
    let endings = endings_for(board, effort);
    let moves = shuffled_moves(board, &mut SeededRng::from_number(effort.seed));
    let drawn = endings.filter(|endings| endings.result(board) == Some(0));
    if let Some(trap) = drawn.and_then(|endings| endings.best_trap(board, &moves)) {
        return (trap, 0);
    }
    let mut search = Search::new(board, weights_for(board), endings, *effort);
    (search.deepen(board, moves).best, search.nodes)
}

/// A short look ahead that misjudges each move by up to `error`.
/// It costs the same whatever the effort allows.
fn look_ahead(board: &Board, depth: i32, error: i32, seed: u64) -> (Move, u64) {
    let mut rng = SeededRng::from_number(seed);
    let mut search = Search::new(board, weights_for(board), None, Effort::new(seed));
    let evaluate = |&step: &Move| {
        let value = search.value_of(board, step, depth);
        value + rng.below(chance::scaled(error, value) as usize + 1) as i32
    };
    let best = board.moves().into_iter().max_by_key(evaluate);
    (best.unwrap_or(Move::PASS), search.nodes)
}

/// The mover's expected score after each of two moves.
fn chances(board: &Board, moves: [Move; 2], effort: &Effort<'_>) -> [f32; 2] {
    let mut search = Search::new(board, weights_for(board), endings_for(board, effort), *effort);
    let found = search.compare(board, moves);
    std::array::from_fn(|which| {
        let ((value, unproven_at), step) = (found[which], moves[which]);
        if value.abs() < PROVEN {
            let lead = value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE) as f32 / MAX_ESTIMATE as f32;
            return estimated((1.0 + lead) / 2.0);
        }
        // The shallowest search plays attacks out, so it cannot tell this from an end soon after.
        let ends_now = !step.is_flip() && board.after(step).result().is_some();
        proven(value > 0, if ends_now { 0 } else { unproven_at + 1 })
    })
}

/// Whether the side that `board` has to move is ahead. An offer may come on either side's turn,
/// and a view does not say whose it is, so a lead in either case counts.
fn is_better_off(board: &Board, effort: &Effort<'_>) -> bool {
    let endings = endings_for(board, effort);
    let value_for_mover = |board: &Board| {
        if let Some(result) = endings.and_then(|endings| endings.result(board)) {
            return result * MAX_ESTIMATE;
        }
        let effort = Effort { nodes: effort.nodes.min(NODES_TO_JUDGE_A_DRAW), ..*effort };
        let mut search = Search::new(board, weights_for(board), endings, effort);
        search.deepen(board, board.moves()).value
    };
    value_for_mover(board).max(-value_for_mover(&board.next_turn(board.quiet))) > SLIGHTEST_LEAD
}

pub(super) fn weights_for(board: &Board) -> &'static Weights {
    if board.dusk_rules { &weights::DUSK } else { &weights::CLASSIC }
}

fn endings_for(board: &Board, effort: &Effort<'_>) -> Option<&'static Endings> {
    Endings::if_ready(board.dusk_rules).filter(|_| effort.use_prepared)
}

fn shuffled_moves(board: &Board, rng: &mut SeededRng) -> Vec<Move> {
    let mut moves = board.moves();
    rng.shuffle(&mut moves);
    moves
}
