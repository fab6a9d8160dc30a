//! The trained networks, and the questions that each answers.

use super::features::{self, INFO_SET_INPUTS, InformationSet, MOVE_INPUTS, POSITION_INPUTS};
use super::network::{Block, NARROW, Network, Wide};
use super::position::{Position, Value};
use crate::dou_dizhu::play_state::{Move, ROLES};
use crate::dou_dizhu::ranks::RANKS;
use crate::maths::Maths;

/// The outputs of the policies and the evaluators.
pub const WIN: usize = 0;
pub const POINTS: usize = 1;
/// Moves differ by little. This keeps the policies' outputs near 1, where they learn best.
pub const POLICY_SCALE: f32 = 0.25;
/// The predictor has an output for each rank and each count of it from none to four.
pub const COUNTS: usize = 5;

/// A block is stored as its step, a little-endian `f32`, and then each weight in steps, an `i8`.
const BLOCK_BYTES: usize = size_of::<f32>() + NARROW;

#[derive(Clone, Debug, PartialEq)]
pub struct Networks {
    /// For each role: how much better one move is than another, from what the mover knows.
    pub policies: [Network; ROLES],
    /// For each role to move: the landlord's value, from all three hands of a sampled deal.
    pub evaluators: [Network; ROLES],
    /// Predicts how the unseen cards are shared, from what the mover knows.
    pub predictor: Network,
}

impl Networks {
    pub fn zeroed() -> Self {
        Self {
            policies: std::array::from_fn(|_| Network::zeroed(MOVE_INPUTS, 2)),
            evaluators: std::array::from_fn(|_| Network::zeroed(POSITION_INPUTS, 2)),
            predictor: Network::zeroed(INFO_SET_INPUTS, RANKS * COUNTS),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Network> {
        self.policies.iter().chain(&self.evaluators).chain([&self.predictor])
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Network> {
        self.policies.iter_mut().chain(&mut self.evaluators).chain([&mut self.predictor])
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut networks = Self::zeroed();
        let mut stored = bytes.chunks(BLOCK_BYTES);
        for block in networks.iter_mut().flat_map(Network::blocks_mut) {
            let (step, weights) = stored.next()?.split_first_chunk()?;
            let weights: [u8; NARROW] = weights.try_into().ok()?;
            *block = Block(weights.map(|steps| f32::from(steps as i8) * f32::from_le_bytes(*step)));
        }
        stored.next().is_none().then_some(networks)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for block in self.iter().flat_map(Network::blocks) {
            let largest = block.0.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let step = largest / f32::from(i8::MAX);
            bytes.extend(step.to_le_bytes());
            bytes.extend(block.0.map(|weight| (weight / step).round() as i8 as u8));
        }
        bytes
    }

    /// The worth of each of `moves` to the mover. Only the differences mean anything.
    pub(super) fn move_values<'a>(
        &'a self,
        info_set: &'a InformationSet<'_>,
        moves: &'a [Move],
    ) -> impl Iterator<Item = f32> + 'a {
        let policy = &self.policies[info_set.play_state.mover];
        let shared = policy.wide(&Wide::default(), info_set.features().on());
        moves.iter().map(move |&next| {
            let narrow = policy.narrow(&policy.wide(&shared, info_set.features_of(next).on()));
            let [win, points] = [WIN, POINTS].map(|output| policy.output(&narrow, output));
            POLICY_SCALE * Value { win, points }.worth()
        })
    }

    /// `moves` with their values, the best first.
    pub fn ranked_moves(&self, info_set: &InformationSet<'_>, moves: &[Move]) -> Vec<(f32, Move)> {
        let mut rated: Vec<_> =
            self.move_values(info_set, moves).zip(moves.iter().copied()).collect();
        rated.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        rated
    }

    /// The move with the highest value.
    pub fn best_move(&self, info_set: &InformationSet<'_>, moves: &[Move]) -> Move {
        let rated = self.move_values(info_set, moves).zip(moves);
        *rated.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a mover has a move").1
    }

    /// The landlord's value, if all three play on as the policies would.
    pub fn evaluate(&self, position: &Position) -> Value {
        self.evaluate_with(position, Maths::Platform)
    }

    pub(super) fn evaluate_with(&self, position: &Position, maths: Maths) -> Value {
        position.result().unwrap_or_else(|| {
            let evaluator = &self.evaluators[position.play_state.mover];
            let narrow = evaluator.run(features::of_position(position).on());
            Value {
                win: maths.tanh(evaluator.output(&narrow, WIN)),
                points: evaluator.output(&narrow, POINTS),
            }
        })
    }

    /// For each rank and count, the logarithm of how much likelier than by chance it is that the
    /// next player holds just so many.
    pub fn hand_log_odds(&self, info_set: &InformationSet<'_>) -> [[f32; COUNTS]; RANKS] {
        let narrow = self.predictor.run(info_set.features().on());
        std::array::from_fn(|rank| {
            std::array::from_fn(|count| self.predictor.output(&narrow, rank * COUNTS + count))
        })
    }
}

/// From an evaluator's raw output to a value between -1 and 1, as the trainer needs it.
pub fn squash(output: f32) -> f32 {
    output.tanh()
}
