//! A head's layers, forward and back.

use std::ops::Range;

use game_core::gomoku_engine::network::head::{HIDDEN, NUMBERS};
use game_core::gomoku_engine::network::policy::CHANNELS;
use game_core::gomoku_engine::network::value::INPUTS;

use super::vectors::{add, add_scaled, clip, dot, drop_clipped};

const FIRST: Layer<INPUTS, HIDDEN> = Layer { start: 0 };
const SECOND: Layer<HIDDEN, HIDDEN> = Layer { start: FIRST.span().end };
const VALUE: Layer<HIDDEN, 1> = Layer { start: SECOND.span().end };
const QUERY: Layer<HIDDEN, CHANNELS> = Layer { start: VALUE.span().end };

pub type Head = [f32; NUMBERS];

/// What a head made of one position.
pub struct HeadPass<'a> {
    weights: &'a Head,
    inputs: [f32; INPUTS],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    pub value: f32,
    pub query: [f32; CHANNELS],
}

impl<'a> HeadPass<'a> {
    #[inline(always)]
    pub fn forward(weights: &'a Head, inputs: [f32; INPUTS]) -> Self {
        let mut first = FIRST.apply(weights, &inputs);
        clip(&mut first, f32::MAX);
        let mut second = SECOND.apply(weights, &first);
        clip(&mut second, f32::MAX);
        let ([value], query) = (VALUE.apply(weights, &second), QUERY.apply(weights, &first));
        Self { weights, inputs, first, second, value, query }
    }

    /// Adds to `slopes`, given those at the outputs, and returns those at the inputs.
    #[inline(always)]
    pub fn back(
        &self,
        slopes: &mut Head,
        at_value: f32,
        at_query: &[f32; CHANNELS],
    ) -> [f32; INPUTS] {
        let mut at_second = VALUE.back(self.weights, slopes, &self.second, &[at_value]);
        drop_clipped(&mut at_second, &self.second, f32::MAX);
        let mut at_first = SECOND.back(self.weights, slopes, &self.first, &at_second);
        add(&mut at_first, &QUERY.back(self.weights, slopes, &self.first, at_query));
        drop_clipped(&mut at_first, &self.first, f32::MAX);
        FIRST.back(self.weights, slopes, &self.inputs, &at_first)
    }
}

/// A layer's place among the weights.
struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    start: usize,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const fn span(&self) -> Range<usize> {
        self.start..self.start + (INPUTS + 1) * OUTPUTS
    }

    #[inline(always)]
    fn apply(&self, weights: &[f32], inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let rows = weights[self.span()].as_chunks::<OUTPUTS>().0;
        let mut outputs = rows[INPUTS];
        for (&input, row) in inputs.iter().zip(rows) {
            add_scaled(&mut outputs, row, input);
        }
        outputs
    }

    /// Adds to the gradient, given the slopes at the outputs, and returns those at the inputs.
    #[inline(always)]
    fn back(
        &self,
        weights: &[f32],
        gradient: &mut [f32],
        inputs: &[f32; INPUTS],
        slopes: &[f32; OUTPUTS],
    ) -> [f32; INPUTS] {
        let row_gradients = gradient[self.span()].as_chunks_mut::<OUTPUTS>().0;
        for (&input, row) in inputs.iter().chain(&[1.0]).zip(row_gradients) {
            add_scaled(row, slopes, input);
        }
        let mut at_inputs = [0.0; INPUTS];
        for (slope, row) in at_inputs.iter_mut().zip(weights[self.span()].as_chunks().0) {
            *slope = dot(row, slopes);
        }
        at_inputs
    }
}
