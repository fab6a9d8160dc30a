//! The sums that a position's value comes from.
//!
//! Each window has a learnt row of features. An empty point adds up its four rows and clips the
//! result, which is where lines that cross come to matter. The points' features are summed over
//! the board. Some are also summed by area, since chances that lie together are worth more.

use multiversion::multiversion;

use crate::gomoku::bots::board::{Board, Cell};
use crate::gomoku::bots::lines::WindowInfo;
use crate::gomoku::point::{Direction, Point};

/// The features of a point as one colour sees it.
pub const WIDTH: usize = 32;
/// Both colours' features, alternating, with black's first.
pub const FEATURES: usize = 2 * WIDTH;
/// The first so many features are also summed by area.
pub const LOCAL: usize = 16;
/// What a head is given: the sums over the board, and then how concentrated each local one is.
pub const INPUTS: usize = FEATURES + LOCAL;

/// Features are integers in this many parts.
pub const SCALE: f32 = 256.0;
/// The largest feature. The 41 points that a stone can change must not overflow 16 bits together.
pub const CLIP: i16 = 768;
/// A head sees the sums times this.
pub const POOLING: f32 = 1.0 / 8.0;
/// And the concentrations times this.
pub const LOCAL_POOLING: f32 = 1.0 / 4.0;
/// Added to a sum of squares, so that its root has a slope at zero.
pub const LEAST_SQUARES: f32 = 1e-3;

/// The board is cut into blocks of three points by three.
pub const BLOCKS: usize = 25;
/// An area is two blocks by two, and the areas overlap. These are the first block of each.
pub const AREAS: [usize; 16] = [0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18];
/// An area's blocks, counted from its first.
pub const AREA_BLOCKS: [usize; 4] = [0, 1, 5, 6];

#[inline(always)]
pub fn block_of(point: Point) -> usize {
    static BLOCK: [u8; 256] = {
        let (mut blocks, mut index) = ([0; 256], 0);
        while index < blocks.len() {
            blocks[index] = ((index / 16 / 3 * 5 + index % 16 / 3) % BLOCKS) as u8;
            index += 1;
        }
        blocks
    };
    BLOCK[point.index()].into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Sum {
    board: [i32; FEATURES],
    blocks: [[i16; LOCAL]; BLOCKS],
}

impl Sum {
    #[inline(always)]
    pub(super) fn inputs(&self) -> [f32; INPUTS] {
        let mut squares = [LEAST_SQUARES * SCALE * SCALE; LOCAL];
        for &first in &AREAS {
            let blocks: &[_; 7] = self.blocks[first..].first_chunk().expect("areas fit the board");
            for (at, square) in squares.iter_mut().enumerate() {
                let add = |total: i16, &block: &usize| total.wrapping_add(blocks[block][at]);
                let area = f32::from(AREA_BLOCKS.iter().fold(0, add));
                *square += area * area;
            }
        }
        let mut inputs = [0.0; INPUTS];
        for (input, &sum) in inputs.iter_mut().zip(&self.board) {
            *input = sum as f32 * (POOLING / SCALE);
        }
        for (input, squares) in inputs[FEATURES..].iter_mut().zip(squares) {
            *input = squares.sqrt() * (LOCAL_POOLING / SCALE);
        }
        inputs
    }

    #[inline(always)]
    fn add_to_block(&mut self, point: Point, features: &[i16; FEATURES]) {
        for (total, feature) in self.blocks[block_of(point)].iter_mut().zip(features) {
            *total = total.wrapping_add(*feature);
        }
    }

    #[inline(always)]
    fn add_to_board(&mut self, features: &[i16; FEATURES]) {
        for (total, &feature) in self.board.iter_mut().zip(features) {
            *total = total.wrapping_add(feature.into());
        }
    }
}

/// On whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FEATURES]);

pub(super) struct ValueRows(Vec<Row>);

impl ValueRows {
    /// From [`WIDTH`] numbers for each window, as black sees it.
    pub fn new(numbers: &[i16], windows: &[WindowInfo]) -> Self {
        let both_colours = |(window, info): (usize, &WindowInfo)| {
            let starts = [window * WIDTH, info.swapped * WIDTH];
            Row(std::array::from_fn(|at| numbers[starts[at % 2] + at / 2]))
        };
        Self(windows.iter().enumerate().map(both_colours).collect())
    }

    pub fn sum(&self, board: &Board) -> Sum {
        let mut sum = Sum { board: [0; FEATURES], blocks: [[0; LOCAL]; BLOCKS] };
        for point in board.empty_points() {
            let features = self.unclipped(board.cell(point)).map(clip);
            sum.add_to_block(point, &features);
            sum.add_to_board(&features);
        }
        sum
    }

    #[inline(always)]
    fn row(&self, cell: &Cell, direction: Direction) -> &[i16; FEATURES] {
        &self.0[cell.window(direction)].0
    }

    #[inline(always)]
    fn unclipped(&self, cell: &Cell) -> [i16; FEATURES] {
        let mut features = [0; FEATURES];
        for direction in Direction::ALL {
            for (feature, part) in features.iter_mut().zip(self.row(cell, direction)) {
                *feature = part.wrapping_add(*feature);
            }
        }
        features
    }
}

#[inline(always)]
fn clip(feature: i16) -> i16 {
    feature.clamp(0, CLIP)
}

// Each hot loop of the network is compiled twice, and the processor picks one when first called.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn add_latest_stone(rows: &ValueRows, sum: &mut Sum, board: &Board) {
    let (stone, changes) = board.latest();
    let mut gains = rows.unclipped(board.cell(stone));
    gains.iter_mut().for_each(|feature| *feature = clip(*feature).wrapping_neg());
    sum.add_to_block(stone, &gains);
    for change in changes {
        let old = rows.unclipped(&change.before);
        let old_row = rows.row(&change.before, change.direction);
        let new_row = rows.row(board.cell(change.point), change.direction);
        let mut gain = [0; FEATURES];
        for at in 0..FEATURES {
            let new = old[at].wrapping_sub(old_row[at]).wrapping_add(new_row[at]);
            gain[at] = clip(new).wrapping_sub(clip(old[at]));
            gains[at] = gains[at].wrapping_add(gain[at]);
        }
        sum.add_to_block(change.point, &gain);
    }
    sum.add_to_board(&gains);
}
