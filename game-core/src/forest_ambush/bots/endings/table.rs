//! One class's positions, numbered. The board is turned so that the first piece stands on one of
//! six squares, which makes a table a quarter of the size.

use std::sync::LazyLock;

use super::MOST_PIECES;
use crate::forest_ambush::bots::geometry::{IMAGES, KIND, REPRESENTATIVES, SQUARES};

/// The turns until the attack that decides the game, that turn included: positive if the mover
/// wins, negative if it loses, and 0 for a draw. An attack restarts the count of quiet turns, so
/// this is all that the 40-turn rule needs.
pub type Distance = i8;

pub type Squares = [u8; MOST_PIECES];

/// For each square, the symmetries that take it to its representative.
static SYMMETRIES: LazyLock<[Vec<&[u8; SQUARES]>; SQUARES]> = LazyLock::new(|| {
    std::array::from_fn(|square| {
        let goal = REPRESENTATIVES[usize::from(KIND[square])];
        IMAGES.iter().filter(|image| image[square] == goal).collect()
    })
});

pub struct Table {
    pieces: usize,
    pub distances: Vec<Distance>,
    /// From −1 to 1: how much more often the first piece's side wins than loses, in all positions.
    pub edge: f32,
}

impl Table {
    pub fn drawn(pieces: usize) -> Self {
        let size = 2 * REPRESENTATIVES.len() * SQUARES.pow(pieces as u32 - 1);
        Self { pieces, distances: vec![0; size], edge: 0.0 }
    }

    pub fn measure_edge(&mut self) {
        let by_turn = self.distances.chunks(2);
        let lead: i32 = by_turn.map(|pair| i32::from(pair[0].signum() - pair[1].signum())).sum();
        let share = lead as f32 / self.distances.len() as f32;
        // Even a small share of wins is a chance at every one of 40 turns.
        self.edge = share.abs().sqrt().copysign(share);
    }

    /// `turn` is 0 when the first piece's side is to move.
    pub fn index(&self, squares: Squares, turn: usize) -> usize {
        self.index_under(SYMMETRIES[usize::from(squares[0])][0], squares, turn)
    }

    /// A position whose first piece stands on an axis is in the table more than once.
    pub fn all_indices(&self, squares: Squares, turn: usize) -> impl Iterator<Item = usize> {
        let symmetries = SYMMETRIES[usize::from(squares[0])].iter();
        symmetries.map(move |image| self.index_under(image, squares, turn))
    }

    /// The inverse of [`Table::index`].
    pub fn position(&self, index: usize) -> (Squares, usize) {
        let (mut squares, mut rest) = ([0; MOST_PIECES], index / 2);
        for square in squares[1..self.pieces].iter_mut().rev() {
            *square = (rest % SQUARES) as u8;
            rest /= SQUARES;
        }
        squares[0] = REPRESENTATIVES[rest];
        (squares, index % 2)
    }

    fn index_under(&self, image: &[u8; SQUARES], squares: Squares, turn: usize) -> usize {
        let first = usize::from(KIND[usize::from(squares[0])]);
        let others = squares[1..self.pieces].iter().map(|&square| image[usize::from(square)]);
        others.fold(first, |index, square| index * SQUARES + usize::from(square)) * 2 + turn
    }
}
