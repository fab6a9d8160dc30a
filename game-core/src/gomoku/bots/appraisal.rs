//! How well a colour stands, for reviews and for offers of a draw.

use super::evaluator::Evaluator;
use super::scales::{FIVE, PROVEN, UNIT, expected_score, five_in};
use super::shapes::Threat;
use super::threats::Situation;
use super::{Board, Point, Stone, analyse, network};
use crate::Effort;
use crate::game::chance;

/// A smaller lead than this, a 55% score, is within the evaluation's own noise.
pub const SLIGHTEST_LEAD: i32 = UNIT / 5;
const NODES_TO_JUDGE_A_DRAW: u64 = 50_000;

/// The value to the mover, by `hard`'s search. With no legal point, it is a draw's.
pub fn movers_lead(board: Board, effort: &Effort<'_>) -> i32 {
    analyse(board, network::trained(), effort).map_or(0, |found| found.value)
}

/// The mover's expected score after a stone on a legal `point`.
pub fn chance_after(mut board: Board, point: Point, effort: &Effort<'_>) -> f32 {
    if board.points_making(board.mover(), Threat::Five).contains(point) {
        return chance::proven(true, 0);
    }
    board.place(point);
    let to_opponent = match board.situation() {
        Situation::Wins(stones) => five_in(stones, 0),
        Situation::Loses => -five_in(2, 0),
        _ => movers_lead(board, effort),
    };
    let stones = (FIVE - to_opponent.abs()) as u32;
    if to_opponent >= PROVEN {
        chance::proven(false, stones.saturating_sub(1))
    } else if to_opponent <= -PROVEN {
        chance::proven(true, stones)
    } else {
        chance::estimated(expected_score(-to_opponent))
    }
}

/// Whether `own` is ahead, whoever is to move.
pub fn is_better_off(
    board: Board,
    own: Stone,
    evaluator: &impl Evaluator,
    effort: &Effort<'_>,
) -> bool {
    let sign = if board.mover() == own { 1 } else { -1 };
    let effort = Effort { nodes: effort.nodes.min(NODES_TO_JUDGE_A_DRAW), ..*effort };
    analyse(board, evaluator, &effort).is_some_and(|it| sign * it.value > SLIGHTEST_LEAD)
}
