//! Correction history: how far the evaluator has been off after the same stones, in this search.

use super::Board;
use super::scales::PLY;
use crate::gomoku::point::SLOTS;

/// Pairs of points share this many entries.
const PAIR_SLOTS: usize = 1 << 12;
/// A greater error is a fight's outcome, and says little of other positions.
const GREATEST_ERROR: i32 = 334;
/// The percentage of each entry that is added to a value.
const TRUST: i32 = 83;
/// An update's weight is in this many parts.
const WHOLE: i32 = 256;

/// Running means of the error, by the mover and the last stone, and by the last two stones.
pub struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0; 2 * SLOTS + PAIR_SLOTS])
    }

    /// What to add to the evaluator's value of `board`.
    #[inline]
    pub fn of(&self, board: &Board) -> i32 {
        slots(board).map(|slot| i32::from(self.0[slot])).sum::<i32>() * TRUST / 100
    }

    /// A search to `depth` found `board` to be worth `error` more than it was judged.
    pub fn update(&mut self, board: &Board, error: i32, depth: i32) {
        let error = error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let weight = (17 + 12 * depth.max(0) / PLY).min(WHOLE / 2);
        for slot in slots(board) {
            let mean = i32::from(self.0[slot]);
            self.0[slot] = (mean + (error - mean) * weight / WHOLE) as i16;
        }
    }
}

#[inline]
fn slots(board: &Board) -> impl Iterator<Item = usize> {
    let mut latest = board.latest_points().map(|point| point.index());
    let by_stone = latest.next().map(|last| board.mover() as usize * SLOTS + last);
    let by_pair = by_stone.zip(latest.next()).map(|(last, before)| {
        // An odd factor spreads neighbouring pairs over the table.
        2 * SLOTS + (last * 2_531 + before) % PAIR_SLOTS
    });
    by_stone.into_iter().chain(by_pair)
}
