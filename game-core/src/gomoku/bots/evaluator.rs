//! What the search asks of an evaluation.

use super::Point;
use super::board::Board;

/// Judges positions and moves from a sum over the empty points, which a stone changes in few terms.
pub trait Evaluator: Sync {
    type Sum: Copy;
    /// Memory that rating needs, which a search keeps from one call to the next.
    type Scratch: Default;

    /// The sum of a position, from nothing.
    fn sum(&self, board: &Board) -> Self::Sum;

    /// Turns the sum from before the latest stone into that of `board`.
    fn add_latest_stone(&self, sum: &mut Self::Sum, board: &Board);

    /// The position's value to the mover.
    fn value(&self, sum: &Self::Sum, board: &Board) -> i32;

    /// Fills in how promising each move is for the mover.
    fn rate(
        &self,
        sum: &Self::Sum,
        board: &Board,
        moves: &mut [RatedMove],
        scratch: &mut Self::Scratch,
    );
}

#[derive(Clone, Copy, Debug)]
pub struct RatedMove {
    pub point: Point,
    pub rating: i32,
}

impl From<Point> for RatedMove {
    fn from(point: Point) -> Self {
        Self { point, rating: 0 }
    }
}

/// A weights file: little-endian 16-bit integers, with no header.
pub fn read_numbers(bytes: &[u8]) -> Vec<i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
