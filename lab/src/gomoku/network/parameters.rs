//! The weights that are fitted, and the engine's parameters that they add up to.
//!
//! A window's row is the sum of a part of its own and of parts that it shares with all windows of
//! the same shapes, so a rare window starts from what the common ones have learnt. The heads share
//! a part in the same way.

use game_core::gomoku_engine::lines::{self, WINDOWS, WindowInfo};
use game_core::gomoku_engine::network::head::{self, HEADS};
use game_core::gomoku_engine::network::policy::{self, CHANNELS, STORED_SCALES};
use game_core::gomoku_engine::network::value::{self, FEATURES, WIDTH};
use game_core::gomoku_engine::shapes::Shape;

use super::head::Head;
use super::policy::PolicyRow;
use super::value::Features;
use super::vectors::add_scaled;
use crate::gomoku::fit::quantise;

const SHAPES: usize = Shape::ALL.len();
/// A row is a window's features, and then its message, gate and bias.
const ROW: usize = WIDTH + policy::ROW;
/// One for each window, each pair of shapes, each of the viewer's shapes and each of the opponent's.
const ROW_PARTS: usize = WINDOWS + SHAPES * SHAPES + 2 * SHAPES;
const FIRST_HEAD: usize = ROW_PARTS * ROW;
/// For a message, a gate and a bias. A gate multiplies many messages, so it moves in smaller steps.
const POLICY_UNITS: [f32; 3] = [1.0, 0.2, 1.0];
/// So does what is particular to one head, which fewer examples teach.
const OWN_HEAD_UNIT: f32 = 0.3;

pub struct NetworkModel {
    /// The rows' parts, the heads' shared part, and each head's own.
    pub(super) weights: Vec<f32>,
    pub(super) windows: Vec<WindowInfo>,
}

/// What the engine computes with, or the loss's slopes there.
pub struct Parameters {
    pub features: Vec<Features>,
    pub policy: Vec<PolicyRow>,
    pub heads: Vec<Head>,
}

impl Parameters {
    pub fn zeroed() -> Self {
        Self {
            features: vec![[0.0; FEATURES]; WINDOWS],
            policy: vec![PolicyRow::default(); WINDOWS],
            heads: vec![[0.0; head::NUMBERS]; HEADS],
        }
    }

    /// In the order of a weights file.
    pub fn numbers(&self) -> Vec<i16> {
        let features = self.features.iter().flat_map(|row| row.iter().step_by(2));
        let mut numbers: Vec<i16> = features.map(|&it| quantise(it, value::SCALE)).collect();
        for row in &self.policy {
            for (part, scale) in [row.message, row.gate, row.bias].iter().zip(STORED_SCALES) {
                numbers.extend(part.map(|it| quantise(it, scale)));
            }
        }
        numbers.extend(self.heads.iter().flatten().map(|&it| quantise(it, head::SCALE)));
        numbers
    }
}

impl NetworkModel {
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let spread = |at| match at {
            _ if at < WINDOWS * ROW => 0.0,
            _ if at < FIRST_HEAD => 0.03,
            _ if at < FIRST_HEAD + head::NUMBERS => 0.1,
            _ => 0.0,
        };
        let count = FIRST_HEAD + (1 + HEADS) * head::NUMBERS;
        let weights = (0..count).map(|at| spread(at) * (2.0 * rng.f32() - 1.0));
        Self { weights: weights.collect(), windows: lines::windows() }
    }

    /// Goes on from a weights file's `numbers`. The rows' shared parts start again from zero.
    pub fn from_numbers(numbers: &[i16]) -> Self {
        let (features, rest) = numbers.split_at(WINDOWS * WIDTH);
        let (policy_rows, heads) = rest.split_at(WINDOWS * policy::ROW);
        let unscaled = |numbers: &[i16], scale: f32| -> Vec<f32> {
            numbers.iter().map(|&it| f32::from(it) / scale).collect()
        };
        let mut weights = Vec::new();
        for (features, policy_row) in features.chunks(WIDTH).zip(policy_rows.chunks(policy::ROW)) {
            weights.extend(unscaled(features, value::SCALE));
            for (number, part) in policy_row.chunks(CHANNELS).enumerate() {
                weights.extend(unscaled(part, STORED_SCALES[number] * POLICY_UNITS[number]));
            }
        }
        weights.resize(FIRST_HEAD, 0.0);

        let heads = unscaled(heads, head::SCALE);
        let mut shared: Head = [0.0; head::NUMBERS];
        for head in heads.as_chunks().0 {
            add_scaled(&mut shared, head, 1.0 / HEADS as f32);
        }
        weights.extend(shared);
        let own_part = |(whole, shared): (&f32, &f32)| (whole - shared) / OWN_HEAD_UNIT;
        weights.extend(heads.iter().zip(shared.iter().cycle()).map(own_part));
        Self { weights, windows: lines::windows() }
    }

    /// The parts whose sum is a window's row, each with its share.
    #[inline(always)]
    fn parts(&self, window: usize) -> [(usize, f32); 4] {
        let [own, opponents] = self.windows[window].shapes.map(|shape| shape as usize);
        let singles = WINDOWS + SHAPES * SHAPES;
        let pair = WINDOWS + own * SHAPES + opponents;
        [(window, 1.0), (pair, 0.5), (singles + own, 1.0), (singles + SHAPES + opponents, 1.0)]
    }

    /// The rows are rounded as the file will have them, so that fitting allows for that.
    #[inline(always)]
    pub(super) fn parameters(&self) -> Parameters {
        let rounded = |weight: f32, scale: f32| (weight * scale).round_ties_even() / scale;
        let (row_parts, head_parts) = self.weights.split_at(FIRST_HEAD);
        let mut parameters = Parameters::zeroed();
        for (window, info) in self.windows.iter().enumerate() {
            let mut row = [0.0; ROW];
            for (part, share) in self.parts(window) {
                add_scaled(&mut row, &row_parts.as_chunks().0[part], share);
            }
            for (at, &feature) in row[..WIDTH].iter().enumerate() {
                parameters.features[window][2 * at] = rounded(feature, value::SCALE);
                parameters.features[info.swapped][2 * at + 1] = rounded(feature, value::SCALE);
            }
            let PolicyRow { message, gate, bias } = &mut parameters.policy[window];
            for (number, part) in [message, gate, bias].into_iter().enumerate() {
                for (weight, fitted) in part.iter_mut().zip(&row[WIDTH + number * CHANNELS..]) {
                    *weight = rounded(fitted * POLICY_UNITS[number], STORED_SCALES[number]);
                }
            }
        }
        let head_parts = head_parts.as_chunks().0;
        for (head, own) in parameters.heads.iter_mut().zip(&head_parts[1..]) {
            *head = head_parts[0];
            add_scaled(head, own, OWN_HEAD_UNIT);
        }
        parameters
    }

    /// The gradient of the weights. Adam minds only how each weight's slope varies, so the units
    /// are left out.
    pub(super) fn gradient_from(&self, slopes: &Parameters) -> Vec<f32> {
        let mut gradient = vec![0.0; self.weights.len()];
        let (row_parts, head_parts) = gradient.split_at_mut(FIRST_HEAD);
        for (window, info) in self.windows.iter().enumerate() {
            let (own, opponents) = (&slopes.features[window], &slopes.features[info.swapped]);
            let mut row = [0.0; ROW];
            for (at, slope) in row[..WIDTH].iter_mut().enumerate() {
                *slope = own[2 * at] + opponents[2 * at + 1];
            }
            let PolicyRow { message, gate, bias } = slopes.policy[window];
            row[WIDTH..].copy_from_slice([message, gate, bias].as_flattened());
            for (part, share) in self.parts(window) {
                add_scaled(&mut row_parts.as_chunks_mut().0[part], &row, share);
            }
        }
        let head_parts = head_parts.as_chunks_mut().0;
        for (number, head) in slopes.heads.iter().enumerate() {
            add_scaled(&mut head_parts[0], head, 1.0);
            head_parts[1 + number] = *head;
        }
        gradient
    }
}
