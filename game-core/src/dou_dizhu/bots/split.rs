//! Splitting a hand into the fewest plays.

use crate::dou_dizhu::play::PlayKind;
use crate::dou_dizhu::ranks::{Rank, Ranks};

/// A way to play a whole hand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// Without bombs and the rocket, which pay for themselves by winning the lead.
    pub plays: usize,
    pub explosives: usize,
    /// The ranks that are left to play alone, as a set. Trios take the lowest as kickers.
    pub solos: Ranks,
    pub pairs: Ranks,
}

impl Split {
    pub fn of(hand: Ranks) -> Self {
        let mut best = Self::without_chains(hand, 0);
        best.try_chains(hand, 0, 0);
        best
    }

    /// Lower is better.
    pub fn cost(&self) -> usize {
        (self.plays * 8 + 5 - self.explosives) * 16 + self.solos.len()
    }

    /// Tries each chain of solos or pairs from `lowest` up, then more chains in what it leaves.
    fn try_chains(&mut self, hand: Ranks, lowest: Rank, taken: usize) {
        for kind in [PlayKind::SoloChain, PlayKind::PairChain] {
            let pattern = kind.pattern();
            for length in pattern.lengths.0..=pattern.lengths.1 {
                let starts = hand.chain_starts(pattern.width, length).upwards_from(lowest);
                if starts.is_empty() {
                    break;
                }
                for start in starts.ranks() {
                    let rest = hand - Ranks::run(start, length) * pattern.width;
                    let split = Self::without_chains(rest, taken + 1);
                    if split.cost() < self.cost() {
                        *self = split;
                    }
                    self.try_chains(rest, start, taken + 1);
                }
            }
        }
    }

    fn without_chains(hand: Ranks, chains: usize) -> Self {
        let has_rocket = hand.contains(Ranks::JOKERS);
        let mut split = Self {
            plays: chains,
            explosives: hand.at_least(4).len() + usize::from(has_rocket),
            solos: if has_rocket { hand - Ranks::JOKERS } else { hand }.exactly(1),
            pairs: hand.exactly(2),
        };
        let mut trios = hand.exactly(3);
        while let Some(start) = trios.chain_starts(1, 2).lowest() {
            let is_link = |&rank: &Rank| (trios & Ranks::CHAINABLE).count(rank) == 1;
            let length = (start..).take_while(is_link).count();
            trios = trios - Ranks::run(start, length);
            split.add_plane(length);
        }
        split.add_trios(trios.len());
        split.plays += split.solos.len() + split.pairs.len();
        split
    }

    fn add_plane(&mut self, length: usize) {
        let (solos, pairs) = (self.solos.len(), self.pairs.len());
        if solos >= length {
            self.solos = without_lowest(self.solos, length);
        } else if pairs >= length {
            self.pairs = without_lowest(self.pairs, length);
        } else if solos + pairs >= length {
            // A plane cannot mix its kickers, but trios one by one can.
            return self.add_trios(length);
        } else {
            // Some pairs may go as two solos each.
            let parted = (length - solos).div_ceil(2);
            if parted <= pairs {
                let kept = without_lowest(self.pairs, parted);
                let cards = self.solos + (self.pairs - kept) * 2;
                (self.solos, self.pairs) = (cards.cards().skip(length).collect(), kept);
            }
        }
        self.plays += 1;
    }

    fn add_trios(&mut self, count: usize) {
        let left = without_lowest(self.solos + self.pairs, count);
        (self.solos, self.pairs) = (self.solos & left, self.pairs & left);
        self.plays += count;
    }
}

fn without_lowest(set: Ranks, count: usize) -> Ranks {
    set.ranks().nth(count).map_or(Ranks::NONE, |rank| set.upwards_from(rank))
}
