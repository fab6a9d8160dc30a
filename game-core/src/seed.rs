//! Seeds, and the random draws made from them.

use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The 32 bytes that fix a match's deal. It cannot be serialised or printed by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// Wraps bytes, which should come from the operating system.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The secret bytes.
    pub fn expose(&self) -> &[u8; 32] {
        &self.0
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Random draws from the ChaCha20 key stream.
///
/// Stored matches are dealt again from their seeds, so these draws are a stored format. They are
/// written out here because `rand` may change its own algorithms between versions.
pub(crate) struct SeededRng(ChaCha20Rng);

impl SeededRng {
    pub fn from_seed(seed: &Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed.0))
    }

    pub fn from_number(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self::from_seed(&Seed(bytes))
    }

    /// A fair draw from `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("games draw from small ranges");
        // Words from the last, partial run of `bound` values would favour the low results.
        let fair_words = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < fair_words {
                return (word % bound) as usize;
            }
        }
    }

    /// A fair draw from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// True in `percent` of a hundred draws.
    pub fn happens(&mut self, percent: u8) -> bool {
        self.below(100) < usize::from(percent)
    }

    /// A Fisher–Yates shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn draws_follow_the_published_chacha20_key_stream() {
        // RFC 8439, appendix A.1: the all-zero key's stream begins 76 b8 e0 ad a0 f1 3d 90.
        let mut rng = SeededRng::from_seed(&Seed::from_bytes([0; 32]));
        assert_eq!(rng.below(1000), 0xade0_b876 % 1000);
        assert_eq!(rng.below(1000), 0x903d_f1a0 % 1000);
    }

    #[test]
    fn every_order_of_a_shuffle_is_about_equally_likely() {
        let mut rng = SeededRng::from_number(1);
        let mut counts = HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (870..1130).contains(count)));
    }

    #[test]
    fn a_seed_does_not_print() {
        assert_eq!(format!("{:?}", Seed::from_bytes([9; 32])), "Seed(..)");
    }
}
