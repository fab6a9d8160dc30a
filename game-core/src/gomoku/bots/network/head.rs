//! The small layers that turn a position's sums into its value, and into what to look for in a move.

use multiversion::multiversion;

use super::policy::{CHANNELS, Query};
use super::value::{INPUTS, Sum};
use crate::gomoku::bots::scales::UNIT;
use crate::gomoku::bots::{Rule, Stone};

pub const HIDDEN: usize = 32;
/// The weights are stored in this many parts.
pub const SCALE: f32 = 2048.0;
/// Each rule has a head. Renju has one for each colour to move, as only black has fouls.
pub const HEADS: usize = 4;
/// Each layer is stored as a row of weights for every input, and a last row of biases.
pub const NUMBERS: usize =
    (INPUTS + 1) * HIDDEN + (HIDDEN + 1) * HIDDEN + (HIDDEN + 1) + (HIDDEN + 1) * CHANNELS;

/// Which of the stored heads judges a position.
pub fn number(rule: Rule, mover: Stone) -> usize {
    rule as usize + usize::from(rule == Rule::Renju && mover == Stone::White)
}

pub(super) struct Head {
    first: Layer<INPUTS, HIDDEN>,
    second: Layer<HIDDEN, HIDDEN>,
    value: Layer<HIDDEN, 1>,
    query: Layer<HIDDEN, CHANNELS>,
}

impl Head {
    pub fn new(numbers: &[i16], mover: Stone) -> Self {
        let numbers = &mut numbers.iter().copied();
        let mut first = Layer::read(numbers);
        // A stored head takes the mover's feature of each pair first, and a sum has black's first.
        if mover == Stone::White {
            first.weights.chunks_mut(2).for_each(<[_]>::reverse);
        }
        let (second, value) = (Layer::read(numbers), Layer::read(numbers));
        Self { first, second, value, query: Layer::read(numbers) }
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub(super) fn value(head: &Head, sum: &Sum) -> i32 {
    let hidden = head.second.apply_rectified(&head.first.apply_rectified(&sum.inputs()));
    let [log_odds] = head.value.apply(&hidden);
    (log_odds * UNIT as f32) as i32
}

#[multiversion(targets("x86_64+avx2"))]
pub(super) fn query(head: &Head, sum: &Sum) -> Query {
    Query::new(&head.query.apply(&head.first.apply_rectified(&sum.inputs())))
}

#[repr(align(64))]
struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    weights: [[f32; OUTPUTS]; INPUTS],
    biases: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn read(numbers: &mut impl Iterator<Item = i16>) -> Self {
        let mut weight = || f32::from(numbers.next().unwrap_or_default()) / SCALE;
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
