//! The pieces, and who may attack whom.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Black,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Black];

    pub fn of_seat(seat: Seat) -> Self {
        if seat == 0 { Self::Red } else { Self::Black }
    }

    pub fn seat(self) -> Seat {
        self as Seat
    }

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
        }
    }
}

/// A piece's number: 1, the hunter, is the strongest, 9 is the rat and 10 the bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rank(u8);

/// How an allowed attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackResult {
    AttackerWins,
    BothGo,
}

impl Rank {
    const ELEPHANT: Self = Self(2);
    const RAT: Self = Self(9);
    pub const BOMB: Self = Self(10);
    pub const COUNT: usize = 10;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=10).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// What the other side scores when this piece goes.
    pub fn points(self) -> i64 {
        10 * (11 - i64::from(self.0))
    }

    /// What happens when this rank attacks `victim`, or `None` if it may not.
    pub fn attack(self, victim: Self) -> Option<AttackResult> {
        if self == victim || self == Self::BOMB || victim == Self::BOMB {
            Some(AttackResult::BothGo)
        } else if self.0 < victim.0 || (self, victim) == (Self::RAT, Self::ELEPHANT) {
            Some(AttackResult::AttackerWins)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub colour: Colour,
    pub rank: Rank,
}

impl Piece {
    /// Red 1 to 10, then black 1 to 10. Deals shuffle this order, so it must never change.
    pub fn all() -> impl Iterator<Item = Self> {
        let army = |colour| Rank::all().map(move |rank| Self { colour, rank });
        Colour::BOTH.into_iter().flat_map(army)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (colour, number) = text.split_once(':')?;
        let number: u8 = number.parse().ok()?;
        Self::all().find(|piece| piece.colour.name() == colour && piece.rank.0 == number)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.colour.name(), self.rank.0)
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
