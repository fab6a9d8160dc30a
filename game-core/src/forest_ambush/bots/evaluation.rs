//! A position's worth to the mover: the chance of winning less the chance of losing.

use super::board::Board;
use super::features::{self, FEATURES};
use crate::forest_ambush::position::QUIET_LIMIT;

/// A won game. All values lie within ± this.
pub const WIN: i32 = 30_000;
/// Beyond this, a value is known and not estimated.
pub const PROVEN: i32 = 29_000;
/// What the evaluation gives a certain win.
pub const MAX_ESTIMATE: i32 = 28_000;
/// Weights are in thousandths.
pub const WEIGHT_UNIT: f32 = 1000.0;

/// Each stage of the game has its own weights: with 20, 8, 1 and no pieces face down.
pub const STAGES: usize = 4;
pub type Weights = [[i16; STAGES]; FEATURES];

/// How much each stage's weights count with this many pieces face down.
pub fn stage_shares(face_down: u32) -> [f32; STAGES] {
    let face_down = face_down as f32;
    match face_down {
        8.0.. => [(face_down - 8.0) / 12.0, (20.0 - face_down) / 12.0, 0.0, 0.0],
        1.0.. => [0.0, (face_down - 1.0) / 7.0, (8.0 - face_down) / 7.0, 0.0],
        _ => [0.0, 0.0, 0.0, 1.0],
    }
}

/// Turns a weighted sum into an expectation between −1 and 1. It flattens slowly, so that a side
/// far ahead still sees which move makes progress.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

/// A lead counts for less as the drawing turn comes near, which makes the leader get on with it.
pub fn quiet_discount(quiet: u8) -> f32 {
    let spent = f32::from(quiet) / f32::from(QUIET_LIMIT);
    1.0 - 0.35 * spent * spent
}

pub struct Evaluator {
    /// By the number of face-down pieces, up to the number at the search's root.
    weights: Vec<[i32; FEATURES]>,
    /// Each iteration of a search meets most of the last one's positions again.
    positions: SumCache,
    /// Material changes far less often than placement.
    materials: SumCache,
}

impl Evaluator {
    pub fn new(weights: &Weights, root: &Board, nodes: u64) -> Self {
        let blend = |face_down| {
            let shares = stage_shares(face_down);
            let share_of = |(&weight, share): (&i16, f32)| f32::from(weight) * share;
            weights.map(|stages| stages.iter().zip(shares).map(share_of).sum::<f32>() as i32)
        };
        Self {
            weights: (0..=root.down.count_ones()).map(blend).collect(),
            positions: SumCache::new((nodes / 4).min(1 << 15)),
            materials: SumCache::new((nodes / 16).min(1 << 11)),
        }
    }

    pub fn value(&mut self, board: &Board) -> i32 {
        let sum = self.positions.get_or_add(board.hash, || {
            let face_down = board.down.count_ones();
            let weights = &self.weights[face_down as usize];
            let material = u64::from(board.alive << 6 | face_down << 1 | board.mover as u32);
            let hash = material.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(20);
            let mut sum = self.materials.get_or_add(hash, || {
                let mut sum = 0;
                features::material(board, |feature, times| sum += weights[feature] * times);
                sum
            });
            features::placement(board, |feature, times| sum += weights[feature] * times);
            sum
        });
        (squash(sum as f32 / WEIGHT_UNIT) * quiet_discount(board.quiet) * MAX_ESTIMATE as f32)
            as i32
    }
}

/// Recent sums, each with the upper half of its hash.
struct SumCache(Vec<(u32, i32)>);

impl SumCache {
    fn new(size: u64) -> Self {
        Self(vec![(0, 0); size.next_power_of_two() as usize])
    }

    fn get_or_add(&mut self, hash: u64, compute: impl FnOnce() -> i32) -> i32 {
        let (index, check) = (hash as usize & (self.0.len() - 1), (hash >> 32) as u32);
        if self.0[index].0 != check {
            self.0[index] = (check, compute());
        }
        self.0[index].1
    }
}
