//! What the solver has proved of the positions that it met.

use std::ops::RangeInclusive;

/// No margin is as wide as this: there are ten cards and four walls.
pub const INFINITE_MARGIN: i32 = 15;

const BOUND_BITS: u32 = 5;

/// A slot is a whole key and two bounds, so a hit is never wrong. A newer entry replaces an older.
pub struct TranspositionTable {
    slots: Vec<u64>,
    shift: u32,
}

impl TranspositionTable {
    pub fn new(cards_to_come: i32) -> Self {
        let bits = (3 * cards_to_come - 10).max(4) as u32;
        Self { slots: vec![0; 1 << bits], shift: u64::BITS - bits }
    }

    /// The range in which the position's final margin is known to lie.
    pub fn bounds(&self, key: u64) -> RangeInclusive<i32> {
        let slot = self.slots[self.index(key)];
        // A bound is kept as its distance from the widest, so an empty slot claims nothing.
        let distance = |shift: u32| (slot >> shift) as i32 & ((1 << BOUND_BITS) - 1);
        if slot >> (2 * BOUND_BITS) != key {
            return -INFINITE_MARGIN..=INFINITE_MARGIN;
        }
        distance(BOUND_BITS) - INFINITE_MARGIN..=INFINITE_MARGIN - distance(0)
    }

    pub fn store(&mut self, key: u64, bounds: RangeInclusive<i32>) {
        let (low, high) =
            ((bounds.start() + INFINITE_MARGIN) as u64, (INFINITE_MARGIN - bounds.end()) as u64);
        let index = self.index(key);
        self.slots[index] = (key << BOUND_BITS | low) << BOUND_BITS | high;
    }

    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }
}
