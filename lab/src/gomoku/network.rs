//! The network as a model to fit: the engine's sums in floating point, and their derivatives.

use std::ops::Range;

use game_core::gomoku_engine::lines::{self, WINDOWS, WindowInfo};
use game_core::gomoku_engine::network::{
    CLIP, FEATURE_SCALE, FEATURES, HIDDEN, NUMBERS, POOLING, WEIGHT_SCALE, WIDTH,
};
use game_core::gomoku_engine::shapes::Shape;
use game_core::gomoku_engine::{Direction, Stone};
use multiversion::multiversion;

use super::fit::{Loss, Model, quantise};
use super::self_play::Example;

const FIRST: Layer<FEATURES, HIDDEN> = Layer { start: WINDOWS * WIDTH };
const SECOND: Layer<HIDDEN, HIDDEN> = Layer { start: FIRST.span().end };
const VALUE: Layer<HIDDEN, 1> = Layer { start: SECOND.span().end };
const QUERY: Layer<HIDDEN, FEATURES> = Layer { start: VALUE.span().end };
/// After the engine's numbers come rows that all windows with one shape share, for the viewer's
/// shape and the opponent's. A rare window starts from them, and they are folded in for the engine.
const SHARED_ROWS: usize = 2 * Shape::ALL.len();
const LARGEST_FEATURE: f32 = CLIP as f32 / FEATURE_SCALE;

type Features = [f32; FEATURES];

pub struct NetworkModel {
    weights: Vec<f32>,
    windows: Vec<WindowInfo>,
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

#[inline(always)]
fn add_scaled<const N: usize>(totals: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (total, term) in totals.iter_mut().zip(terms) {
        *total += term * factor;
    }
}

/// In eight running sums, which the compiler may keep in one vector.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.chunks(8).zip(other.chunks(8)) {
        for (lane, (one, other)) in lanes.iter_mut().zip(one.iter().zip(other)) {
            *lane += one * other;
        }
    }
    lanes.iter().sum()
}

/// Zeroes the slopes of the outputs that were clipped.
#[inline(always)]
fn unclipped<const N: usize>(mut slopes: [f32; N], outputs: &[f32; N], most: f32) -> [f32; N] {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if (output > 0.0) & (output < most) { *slope } else { 0.0 };
    }
    slopes
}

impl NetworkModel {
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let spread = |at| if at < FIRST.start { 0.02 } else { 0.15 };
        let weights =
            (0..NUMBERS + SHARED_ROWS * WIDTH).map(|at| spread(at) * (2.0 * rng.f32() - 1.0));
        Self { weights: weights.collect(), windows: lines::windows() }
    }

    /// Where the three rows start whose sum is a window's row.
    fn parts(&self, window: usize) -> [usize; 3] {
        let [own, opponents] = self.windows[window].shapes.map(|shape| shape as usize);
        [window * WIDTH, NUMBERS + own * WIDTH, NUMBERS + (Shape::ALL.len() + opponents) * WIDTH]
    }

    /// A window's row as the engine will have it. Fitting sees it rounded, so it allows for that.
    #[inline(always)]
    fn row(&self, window: usize) -> [f32; WIDTH] {
        let mut row = [0.0; WIDTH];
        for start in self.parts(window) {
            add_scaled(&mut row, &self.weights[start..].as_chunks().0[0], FEATURE_SCALE);
        }
        row.iter_mut().for_each(|it| *it = it.round_ties_even() / FEATURE_SCALE);
        row
    }

    /// Adds one example's gradient: that of the layers to `gradient`, and the rows' to
    /// `row_gradients`.
    #[inline(always)]
    fn learn(
        &self,
        example: &Example,
        rows: &[Features],
        row_gradients: &mut [Features],
        gradient: &mut [f32],
        loss: &mut Loss,
    ) {
        let (board, weights) = (example.board(), &self.weights);
        let seen_by_mover = |window: usize| match board.mover() {
            Stone::Black => window,
            Stone::White => self.windows[window].swapped,
        };
        let mut cells = Vec::with_capacity(256);
        let mut pooled = [0.0; FEATURES];
        for point in board.empty_points() {
            let windows = Direction::ALL.map(|it| seen_by_mover(board.cell(point).window(it)));
            let mut features = [0.0; FEATURES];
            for window in windows {
                add_scaled(&mut features, &rows[window], 1.0);
            }
            features.iter_mut().for_each(|it| *it = it.clamp(0.0, LARGEST_FEATURE));
            add_scaled(&mut pooled, &features, POOLING);
            cells.push((point, windows, features));
        }
        let first = FIRST.apply(weights, &pooled).map(|it| it.max(0.0));
        let second = SECOND.apply(weights, &first).map(|it| it.max(0.0));
        let ([value], query) = (VALUE.apply(weights, &second), QUERY.apply(weights, &first));

        let mut at_ratings = vec![0.0; cells.len()];
        let mut at_query = [0.0; FEATURES];
        let candidates = board.candidates();
        let moves: Vec<usize> =
            (0..cells.len()).filter(|&at| candidates.contains(cells[at].0)).collect();
        if let Some(best) = moves.iter().position(|&at| Some(cells[at].0) == example.best) {
            let mut slopes = Vec::with_capacity(moves.len());
            for &at in &moves {
                slopes.push(dot(&cells[at].2, &query));
            }
            loss.of_ratings(&mut slopes, best);
            for (&at, slope) in moves.iter().zip(slopes) {
                at_ratings[at] = slope;
                add_scaled(&mut at_query, &cells[at].2, slope);
            }
        }

        let at_value = [loss.of_value(value, example.score)];
        let at_second = VALUE.back(weights, gradient, &second, &at_value);
        let at_second = unclipped(at_second, &second, f32::MAX);
        let mut at_first = SECOND.back(weights, gradient, &first, &at_second);
        add_scaled(&mut at_first, &QUERY.back(weights, gradient, &first, &at_query), 1.0);
        let at_first = unclipped(at_first, &first, f32::MAX);
        let through_pool = FIRST.back(weights, gradient, &pooled, &at_first).map(|it| it * POOLING);
        for ((_, windows, features), at_rating) in cells.iter().zip(at_ratings) {
            let mut slopes = through_pool;
            add_scaled(&mut slopes, &query, at_rating);
            let slopes = unclipped(slopes, features, LARGEST_FEATURE);
            for &window in windows {
                add_scaled(&mut row_gradients[window], &slopes, 1.0);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn gradient(model: &NetworkModel, examples: &[&Example], loss: &mut Loss) -> Vec<f32> {
    let mut rows = vec![[0.0; FEATURES]; WINDOWS];
    for (window, info) in model.windows.iter().enumerate() {
        let row = model.row(window);
        rows[window][..WIDTH].copy_from_slice(&row);
        rows[info.swapped][WIDTH..].copy_from_slice(&row);
    }
    let mut row_gradients = vec![[0.0; FEATURES]; WINDOWS];
    let mut gradient = vec![0.0; model.weights.len()];
    for example in examples {
        model.learn(example, &rows, &mut row_gradients, &mut gradient, loss);
    }
    for (window, info) in model.windows.iter().enumerate() {
        for start in model.parts(window) {
            let totals: &mut [f32; WIDTH] = &mut gradient[start..].as_chunks_mut().0[0];
            add_scaled(totals, &row_gradients[window].as_chunks().0[0], 1.0);
            add_scaled(totals, &row_gradients[info.swapped].as_chunks().0[1], 1.0);
        }
    }
    gradient
}

impl Model for NetworkModel {
    fn weights(&mut self) -> &mut [f32] {
        &mut self.weights
    }

    fn gradient(&self, examples: &[&Example], loss: &mut Loss) -> Vec<f32> {
        gradient(self, examples, loss)
    }

    fn numbers(&self) -> Vec<i16> {
        let rows = (0..WINDOWS).flat_map(|window| self.row(window));
        let layers = self.weights[FIRST.start..NUMBERS].iter();
        let rows = rows.map(|feature| quantise(feature, FEATURE_SCALE));
        rows.chain(layers.map(|&weight| quantise(weight, WEIGHT_SCALE))).collect()
    }
}
