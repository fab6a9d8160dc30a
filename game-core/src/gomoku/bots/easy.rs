//! Level `easy`: it weighs what one stone would make and what it would spoil, and looks no further.

use super::board::Board;
use super::shapes::Shape;
use super::{Point, root_moves};
use crate::seed::SeededRng;

/// On one turn in so many, it is too busy with its own plans to see the opponent's.
const TURNS_PER_LAPSE: usize = 3;
/// Each point's score is off by up to this much.
pub const ERROR: usize = 12;

pub fn worth(shape: Shape) -> usize {
    match shape {
        Shape::Dead | Shape::Foul | Shape::ClosedOne => 0,
        Shape::OpenOne => 1,
        Shape::ClosedTwo => 3,
        Shape::OpenTwo | Shape::WideTwo | Shape::ClosedThree => 10,
        Shape::OpenThree | Shape::WideThree | Shape::Four => 30,
        Shape::OpenFour => 300,
        Shape::Five => 3_000,
    }
}

pub fn choose(board: &mut Board, rng: &mut SeededRng) -> Option<Point> {
    let (own, is_careless) = (board.mover(), rng.below(TURNS_PER_LAPSE) == 0);
    root_moves::nearby(board, rng).into_iter().max_by_key(|&point| {
        let cell = board.cell(point);
        let made: usize = cell.shapes(own).each().into_iter().map(worth).sum();
        // Even then it sees a five coming, or it would look broken rather than weak.
        let is_noticed = |&shape: &Shape| !is_careless || shape == Shape::Five;
        let spoilt = cell.shapes(own.other()).each().into_iter().filter(is_noticed).map(worth);
        made + spoilt.sum::<usize>() / 2 + rng.below(ERROR)
    })
}
