//! The classical evaluation: a weight for each pair of shapes that meet on an empty point.

use std::sync::LazyLock;

use super::Stone;
use super::board::{Board, Cell};
use super::evaluator::{Evaluator, RatedMove, read_numbers};
use super::scales::UNIT;
use super::shapes::{Shape, Shapes, pair_number};

pub const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// A pair's weights: the position's value if the shapes are the mover's and if they are the
/// opponent's, and then the same two for the point's rating as a move.
pub const KINDS: usize = 4;
/// The stored weights are odds' logarithms in this many parts.
pub const SCALE: i32 = 16 * UNIT;

pub static TUNED: LazyLock<Tables> =
    LazyLock::new(|| Tables::new(&read_numbers(include_bytes!("tables.bin"))));

/// The weights of the six pairs, added up for every [`Shapes`].
pub struct Tables(Box<[[i32; KINDS]]>);

/// The numbers of the six pairs among four shapes.
pub fn pairs(shapes: Shapes) -> [usize; 6] {
    let shapes = shapes.each().map(|shape| shape as usize);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(one, other)| pair_number(shapes[one], shapes[other]))
}

impl Tables {
    /// From [`KINDS`] weights for each of the [`PAIRS`].
    pub fn new(numbers: &[i16]) -> Self {
        assert_eq!(numbers.len(), PAIRS * KINDS, "these are not the tables' weights");
        let mut totals = vec![[0; KINDS]; 1 << 16].into_boxed_slice();
        for shapes in Shapes::all() {
            let pairs = pairs(shapes);
            totals[usize::from(shapes.0)] = std::array::from_fn(|kind| {
                pairs.iter().map(|pair| i32::from(numbers[pair * KINDS + kind])).sum()
            });
        }
        Self(totals)
    }

    fn weights(&self, cell: &Cell, stone: Stone) -> [i32; KINDS] {
        self.0[usize::from(cell.shapes(stone).0)]
    }

    fn count(&self, sum: &mut [i32; 2], cell: &Cell, sign: i32) {
        let [black, white] = Stone::BOTH.map(|stone| self.weights(cell, stone));
        sum[0] += sign * (black[0] + white[1]);
        sum[1] += sign * (white[0] + black[1]);
    }
}

impl Evaluator for Tables {
    /// The value to each colour, were it to move.
    type Sum = [i32; 2];
    type Scratch = ();

    fn sum(&self, board: &Board) -> [i32; 2] {
        let mut sum = [0; 2];
        board.empty_points().for_each(|point| self.count(&mut sum, board.cell(point), 1));
        sum
    }

    fn add_latest_stone(&self, sum: &mut [i32; 2], board: &Board) {
        let (stone, changes) = board.latest();
        self.count(sum, board.cell(stone), -1);
        for change in changes {
            self.count(sum, &change.before, -1);
            self.count(sum, board.cell(change.point), 1);
        }
    }

    fn value(&self, sum: &[i32; 2], board: &Board) -> i32 {
        sum[board.mover() as usize] / (SCALE / UNIT)
    }

    fn rate(&self, _sum: &[i32; 2], board: &Board, moves: &mut [RatedMove], (): &mut ()) {
        for RatedMove { point, rating } in moves {
            let (cell, mover) = (board.cell(*point), board.mover());
            let total = self.weights(cell, mover)[2] + self.weights(cell, mover.other())[3];
            *rating = total / (SCALE / UNIT);
        }
    }
}
