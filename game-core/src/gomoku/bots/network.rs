//! The network evaluation.
//!
//! Each window has a learnt row of features. An empty point adds up its four rows and clips the
//! result, which is where lines that cross come to matter. Those features, summed over the board,
//! pass through two small layers to the value. The first layer also says what to look for in a
//! move, and a move's rating is how well its own features match that.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::board::{Board, Cell};
use super::evaluator::{Evaluator, RatedMove};
use super::lines::{self, WINDOWS};
use super::scales::UNIT;
use super::{Direction, Rule, Stone};

/// The features of a point as one colour sees it.
pub const WIDTH: usize = 32;
/// Both colours' features.
pub const FEATURES: usize = 2 * WIDTH;
pub const HIDDEN: usize = 32;

/// Features are integers in this many parts.
pub const FEATURE_SCALE: f32 = 256.0;
/// The largest feature. The 41 points that a stone can change must not overflow 16 bits together.
pub const CLIP: i16 = 768;
/// The first layer sees the sum of the features times this.
pub const POOLING: f32 = 1.0 / 8.0;
/// The layers' weights are stored in this many parts.
pub const WEIGHT_SCALE: f32 = 4096.0;
/// A rating adds up the high halves of 16-bit products, which one vector instruction yields. The
/// features are shifted up to fill their 16 bits, and the query is scaled to give [`UNIT`]s.
const FEATURE_SHIFT: u32 = 5;
const QUERY_SCALE: f32 = (UNIT << (16 - FEATURE_SHIFT)) as f32 / FEATURE_SCALE;

/// The numbers in a weights file: [`WIDTH`] for each window as black sees it, and then each layer
/// as a row of weights for every input and a last row of biases.
pub const NUMBERS: usize = WINDOWS * WIDTH
    + (FEATURES + 1) * HIDDEN
    + (HIDDEN + 1) * HIDDEN
    + (HIDDEN + 1)
    + (HIDDEN + 1) * FEATURES;

const FILE: &[u8] = include_bytes!("network.bin");

/// The numbers' low bytes, and their high bytes. Kept apart, they compress an eighth better in the
/// browser's module.
static HALVES: [[u8; FILE.len() / 2]; 2] = {
    let (file, mut halves, mut at) = (FILE, [[0; FILE.len() / 2]; 2], 0);
    while at < file.len() {
        halves[at % 2][at / 2] = file[at];
        at += 1;
    }
    halves
};

pub fn trained(_rule: Rule) -> &'static Network {
    &TRAINED
}

static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let pairs = HALVES[0].iter().zip(&HALVES[1]);
    Network::new(&pairs.map(|(&low, &high)| i16::from_le_bytes([low, high])).collect::<Vec<_>>())
});

/// Black's features and then white's, on whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FEATURES]);

type Sum = [i32; FEATURES];

pub struct Network {
    rows: Vec<Row>,
    first: Layer<FEATURES, HIDDEN>,
    second: Layer<HIDDEN, HIDDEN>,
    value: Layer<HIDDEN, 1>,
    query: Layer<HIDDEN, FEATURES>,
}

#[repr(align(64))]
struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    weights: [[f32; OUTPUTS]; INPUTS],
    biases: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn read(numbers: &mut impl Iterator<Item = i16>) -> Self {
        let mut weight = || f32::from(numbers.next().unwrap_or_default()) / WEIGHT_SCALE;
        let mut row = || std::array::from_fn(|_| weight());
        Self { weights: std::array::from_fn(|_| row()), biases: row() }
    }

    /// Each output is added up in one fixed order, so every processor gets the same result.
    #[inline(always)]
    fn apply(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }

    #[inline(always)]
    fn apply_rectified(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = self.apply(inputs);
        outputs.iter_mut().for_each(|output| *output = output.max(0.0));
        outputs
    }
}

impl Network {
    pub fn new(numbers: &[i16]) -> Self {
        assert_eq!(numbers.len(), NUMBERS, "these are not the network's weights");
        let (rows, layers) = numbers.split_at(WINDOWS * WIDTH);
        let both_colours = |(window, info): (usize, lines::WindowInfo)| {
            let starts = [window * WIDTH, info.swapped * WIDTH];
            Row(std::array::from_fn(|at| rows[starts[at / WIDTH] + at % WIDTH]))
        };
        let layers = &mut layers.iter().copied();
        Self {
            rows: lines::windows().into_iter().enumerate().map(both_colours).collect(),
            first: Layer::read(layers),
            second: Layer::read(layers),
            value: Layer::read(layers),
            query: Layer::read(layers),
        }
    }

    #[inline(always)]
    fn row(&self, cell: &Cell, direction: Direction) -> &[i16; FEATURES] {
        &self.rows[cell.window(direction)].0
    }

    /// A point's features before clipping.
    #[inline(always)]
    fn raw_features(&self, cell: &Cell) -> [i16; FEATURES] {
        let mut features = [0; FEATURES];
        for direction in Direction::ALL {
            for (feature, part) in features.iter_mut().zip(self.row(cell, direction)) {
                *feature = part.wrapping_add(*feature);
            }
        }
        features
    }

    #[inline(always)]
    fn first_layer(&self, sum: &Sum, mover: Stone) -> [f32; HIDDEN] {
        let mut inputs = [0.0; FEATURES];
        for (input, feature) in inputs.iter_mut().zip(exchange_for(mover, sum)) {
            *input = feature as f32 * (POOLING / FEATURE_SCALE);
        }
        self.first.apply_rectified(&inputs)
    }
}

#[inline(always)]
fn clip(feature: i16) -> i16 {
    feature.clamp(0, CLIP)
}

/// The layers put the mover's features first, and the rows black's. This turns either into the other.
#[inline(always)]
fn exchange_for<T: Copy>(mover: Stone, features: &[T; FEATURES]) -> [T; FEATURES] {
    let mut exchanged = *features;
    if mover == Stone::White {
        exchanged[..WIDTH].copy_from_slice(&features[WIDTH..]);
        exchanged[WIDTH..].copy_from_slice(&features[..WIDTH]);
    }
    exchanged
}

impl Evaluator for Network {
    type Sum = Sum;

    fn sum(&self, board: &Board) -> Sum {
        let mut sum = [0; FEATURES];
        for point in board.empty_points() {
            for (total, feature) in sum.iter_mut().zip(self.raw_features(board.cell(point))) {
                *total += i32::from(clip(feature));
            }
        }
        sum
    }

    fn sum_after_stone(&self, before: &Sum, board: &Board) -> Sum {
        sum_after_stone(self, before, board)
    }

    fn value(&self, sum: &Sum, mover: Stone) -> i32 {
        value(self, sum, mover)
    }

    fn rate(&self, sum: &Sum, board: &Board, moves: &mut [RatedMove]) {
        rate(self, sum, board, moves);
    }
}

// The three hot loops are compiled twice, and the processor picks one of each when first called.

#[multiversion(targets("x86_64+avx2"))]
fn sum_after_stone(network: &Network, before: &Sum, board: &Board) -> Sum {
    let (stone, changes) = board.latest();
    let mut gains = network.raw_features(board.cell(stone));
    gains.iter_mut().for_each(|feature| *feature = clip(*feature).wrapping_neg());
    for change in changes {
        let old = network.raw_features(&change.before);
        let old_row = network.row(&change.before, change.direction);
        let new_row = network.row(board.cell(change.point), change.direction);
        for at in 0..FEATURES {
            let new = old[at].wrapping_sub(old_row[at]).wrapping_add(new_row[at]);
            gains[at] = gains[at].wrapping_add(clip(new).wrapping_sub(clip(old[at])));
        }
    }
    std::array::from_fn(|at| before[at].wrapping_add(i32::from(gains[at])))
}

#[multiversion(targets("x86_64+avx2"))]
fn value(network: &Network, sum: &Sum, mover: Stone) -> i32 {
    let hidden = network.second.apply_rectified(&network.first_layer(sum, mover));
    let [log_odds] = network.value.apply(&hidden);
    (log_odds * UNIT as f32) as i32
}

#[multiversion(targets("x86_64+avx2"))]
fn rate(network: &Network, sum: &Sum, board: &Board, moves: &mut [RatedMove]) {
    let wanted = network.query.apply(&network.first_layer(sum, board.mover()));
    let query = exchange_for(board.mover(), &wanted.map(|it| (it * QUERY_SCALE) as i16));
    for RatedMove { point, rating } in moves {
        let features = network.raw_features(board.cell(*point));
        let mut matched: i16 = 0;
        for at in 0..FEATURES {
            let product = i32::from(clip(features[at]) << FEATURE_SHIFT) * i32::from(query[at]);
            matched = matched.wrapping_add((product >> 16) as i16);
        }
        *rating = matched.into();
    }
}
