//! Ranks, and collections of them. Suits matter to nothing but the picture.

use std::fmt;
use std::ops::{Add, BitAnd, Mul, Sub};

/// From 0 for the three to 14 for the red joker.
pub type Rank = usize;

pub const RANKS: usize = 15;
pub const ACE: Rank = 11;
pub const TWO: Rank = 12;
pub const BLACK_JOKER: Rank = 13;
pub const RANK_LETTERS: &str = "3456789TJQKA2BR";

/// How many cards there are of each rank, four bits to a rank.
///
/// With at most one card of each rank it serves as a set of ranks.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ranks(u64);

const ONE_OF_EACH: u64 = 0x0111_1111_1111_1111;

impl Ranks {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self(0x0114_4444_4444_4444);
    pub const JOKERS: Self = Self::run(BLACK_JOKER, 2);
    /// Three to ace.
    pub const CHAINABLE: Self = Self::run(0, ACE + 1);

    pub const fn one(rank: Rank) -> Self {
        Self(1 << (4 * rank))
    }

    /// One card each of `length` ranks from `lowest` up.
    pub const fn run(lowest: Rank, length: usize) -> Self {
        Self((ONE_OF_EACH & ((1 << (4 * length)) - 1)) << (4 * lowest))
    }

    pub fn count(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank) & 0xf) as usize
    }

    pub fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let bytes = (self.0 & LOW_HALVES) + (self.0 >> 4 & LOW_HALVES);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, other: Self) -> bool {
        // A rank that falls short borrows its spare top bit.
        let spare = ONE_OF_EACH * 8;
        ((self.0 | spare) - other.0) & spare == spare
    }

    /// The set of ranks that have `count` cards or more.
    pub fn at_least(self, count: usize) -> Self {
        Self((self.0 + ONE_OF_EACH * (8 - count as u64)) >> 3 & ONE_OF_EACH)
    }

    /// The set of ranks that have `count` cards.
    pub fn exactly(self, count: usize) -> Self {
        self.at_least(count) - self.at_least(count + 1)
    }

    /// The cards of `rank` and above.
    pub fn upwards_from(self, rank: Rank) -> Self {
        Self(self.0 & u64::MAX << (4 * rank))
    }

    /// The cards whose rank is not in `set`.
    pub fn except(self, set: Self) -> Self {
        Self(self.0 & !(set.0 * 0xf))
    }

    /// What is left once as much of `other` as is here has been taken away.
    pub fn saturating_sub(self, other: Self) -> Self {
        other.ranks().fold(self, |left, rank| {
            left - Self::one(rank) * other.count(rank).min(left.count(rank))
        })
    }

    /// The set of ranks at which a chain of `length` ranks, `width` cards each, could begin.
    pub fn chain_starts(self, width: usize, length: usize) -> Self {
        if length == 1 {
            return self.at_least(width);
        }
        let links = (self.at_least(width) & Self::CHAINABLE).0;
        Self((1..length).fold(links, |starts, step| starts & links >> (4 * step)))
    }

    pub fn lowest(self) -> Option<Rank> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize / 4)
    }

    pub fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| bit as usize / 4)
    }

    /// Each rank that is present, once, from the lowest.
    pub fn ranks(mut self) -> impl Iterator<Item = Rank> {
        std::iter::from_fn(move || {
            let rank = self.lowest()?;
            self = self.upwards_from(rank + 1);
            Some(rank)
        })
    }

    /// The rank of each card, from the lowest.
    pub fn cards(self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }
}

impl FromIterator<Rank> for Ranks {
    fn from_iter<I: IntoIterator<Item = Rank>>(cards: I) -> Self {
        cards.into_iter().map(Self::one).fold(Self::NONE, Add::add)
    }
}

impl Add for Ranks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Ranks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        debug_assert!(self.contains(other));
        Self(self.0 - other.0)
    }
}

impl Mul<usize> for Ranks {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

/// The ranks that two sets share.
impl BitAnd for Ranks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().try_for_each(|rank| f.write_str(&RANK_LETTERS[rank..=rank]))
    }
}

impl fmt::Debug for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
