//! What a set of cards is, and what it beats.

use serde::Serialize;

use super::ranks::{BLACK_JOKER, Rank, Ranks};

/// In the order of the `legal` list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayKind {
    Solo,
    Pair,
    Trio,
    TrioSolo,
    TrioPair,
    SoloChain,
    PairChain,
    TrioChain,
    PlaneSolos,
    PlanePairs,
    FourSolos,
    FourPairs,
    Bomb,
    Rocket,
}

/// What goes with the main ranks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kickers {
    None,
    /// This many for each main rank.
    Solos(usize),
    Pairs(usize),
}

/// How every kind but the rocket is built.
pub struct Pattern {
    /// The cards of each main rank.
    pub width: usize,
    /// The fewest and most main ranks.
    pub lengths: (usize, usize),
    pub kickers: Kickers,
}

impl PlayKind {
    pub const COUNT: usize = Self::Rocket as usize + 1;
    /// All but the rocket.
    pub const PATTERNED: [Self; 13] = [
        Self::Solo,
        Self::Pair,
        Self::Trio,
        Self::TrioSolo,
        Self::TrioPair,
        Self::SoloChain,
        Self::PairChain,
        Self::TrioChain,
        Self::PlaneSolos,
        Self::PlanePairs,
        Self::FourSolos,
        Self::FourPairs,
        Self::Bomb,
    ];

    pub fn pattern(self) -> Pattern {
        let (width, lengths, kickers) = match self {
            Self::Solo => (1, (1, 1), Kickers::None),
            Self::Pair => (2, (1, 1), Kickers::None),
            Self::Trio => (3, (1, 1), Kickers::None),
            Self::TrioSolo => (3, (1, 1), Kickers::Solos(1)),
            Self::TrioPair => (3, (1, 1), Kickers::Pairs(1)),
            Self::SoloChain => (1, (5, 12), Kickers::None),
            Self::PairChain => (2, (3, 10), Kickers::None),
            Self::TrioChain => (3, (2, 6), Kickers::None),
            Self::PlaneSolos => (3, (2, 5), Kickers::Solos(1)),
            Self::PlanePairs => (3, (2, 4), Kickers::Pairs(1)),
            Self::FourSolos => (4, (1, 1), Kickers::Solos(2)),
            Self::FourPairs => (4, (1, 1), Kickers::Pairs(2)),
            Self::Bomb | Self::Rocket => (4, (1, 1), Kickers::None),
        };
        Pattern { width, lengths, kickers }
    }
}

/// A legal set of cards. Plays sort from the weakest to the strongest, bombs last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    pub kind: PlayKind,
    length: u8,
    rank: u8,
    pub cards: Ranks,
}

impl Play {
    pub const ROCKET: Self = Self::new(PlayKind::Rocket, 1, BLACK_JOKER, Ranks::JOKERS);

    pub(super) const fn new(kind: PlayKind, length: usize, rank: Rank, cards: Ranks) -> Self {
        Self { kind, length: length as u8, rank: rank as u8, cards }
    }

    /// The one reading of `cards`, if they have any.
    pub fn of(cards: Ranks) -> Option<Self> {
        if cards == Ranks::JOKERS {
            return Some(Self::ROCKET);
        }
        PlayKind::PATTERNED.into_iter().find_map(|kind| Self::read_as(kind, cards))
    }

    fn read_as(kind: PlayKind, cards: Ranks) -> Option<Self> {
        let Pattern { width, lengths: (shortest, longest), kickers } = kind.pattern();
        let cards_a_rank = match kickers {
            Kickers::None => width,
            Kickers::Solos(count) => width + count,
            Kickers::Pairs(count) => width + 2 * count,
        };
        let length = cards.len() / cards_a_rank;
        if length * cards_a_rank != cards.len() || !(shortest..=longest).contains(&length) {
            return None;
        }
        let fits = |&rank: &Rank| {
            let main = Ranks::run(rank, length);
            let rest = cards - main * width;
            let are_pairs = rest.exactly(2) * 2 == rest;
            rest.except(main) == rest
                && if let Kickers::Pairs(_) = kickers { are_pairs } else { may_kick(rest, main) }
        };
        let rank = cards.chain_starts(width, length).ranks().find(fits)?;
        Some(Self::new(kind, length, rank, cards))
    }

    /// How many main ranks it has.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The lowest of its main ranks.
    pub fn rank(self) -> Rank {
        self.rank.into()
    }

    /// A bomb or the rocket, which beat any other kind and double the stake.
    pub fn is_explosive(self) -> bool {
        self.kind >= PlayKind::Bomb
    }

    pub fn has_shape_of(self, other: Self) -> bool {
        (self.kind, self.length) == (other.kind, other.length)
    }

    pub fn beats(self, other: Self) -> bool {
        if self.has_shape_of(other) {
            self.rank > other.rank
        } else {
            self.is_explosive() && self.kind > other.kind
        }
    }
}

/// Whether `solos` may go with the set `main`: they must hide no rocket, bomb or longer chain.
pub(super) fn may_kick(solos: Ranks, main: Ranks) -> bool {
    let extends_chain =
        |rank: Rank| !(main + Ranks::one(rank)).chain_starts(1, main.len() + 1).is_empty();
    !solos.contains(Ranks::JOKERS)
        && solos.at_least(4).is_empty()
        && !solos.at_least(3).ranks().any(extends_chain)
}
