//! Cards with their suits, and reading them from text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ranks::{BLACK_JOKER, RANK_LETTERS, Rank, Ranks};
use crate::short_sort;

const SUIT_LETTERS: &str = "shdc";
const SUIT_SIGNS: [char; 4] = ['♠', '♥', '♦', '♣'];

/// Cards sort by rank, then by suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    rank: u8,
    /// 0 for a joker.
    suit: u8,
}

impl Card {
    /// All 54, in order.
    pub fn deck() -> Vec<Self> {
        let of_rank = |rank| (0..Ranks::DECK.count(rank)).map(move |suit| Self::new(rank, suit));
        Ranks::DECK.ranks().flat_map(of_rank).collect()
    }

    fn new(rank: Rank, suit: usize) -> Self {
        Self { rank: rank as u8, suit: suit as u8 }
    }

    pub fn rank(self) -> Rank {
        self.rank.into()
    }
}

/// The ranks of `cards`, which must have no repeats.
pub fn ranks_of(cards: &[Card]) -> Ranks {
    cards.iter().map(|card| card.rank()).collect()
}

pub fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    short_sort::sort(&mut cards);
    cards
}

pub fn first_repeat(cards: &[Card]) -> Option<Card> {
    sorted(cards).windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

/// A card as someone named it: by rank alone, or exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedCard {
    pub rank: Rank,
    pub exactly: Option<Card>,
}

impl NamedCard {
    /// Reads cards such as `3 3 10` or `3s,3h`, in any letter case.
    pub fn read_all(text: &str) -> Option<Vec<Self>> {
        let text = text.to_ascii_uppercase().replace("10", "T");
        let mut cards: Vec<Self> = Vec::new();
        for letter in text.chars().filter(|&it| !it.is_whitespace() && !matches!(it, ',' | '、')) {
            if let Some(rank) = RANK_LETTERS.find(letter) {
                cards.push(Self { rank, exactly: None });
                continue;
            }
            let by_sign = SUIT_SIGNS.iter().position(|&sign| sign == letter);
            let suit = SUIT_LETTERS.find(letter.to_ascii_lowercase()).or(by_sign)?;
            let last =
                cards.last_mut().filter(|it| it.exactly.is_none() && it.rank < BLACK_JOKER)?;
            last.exactly = Some(Card::new(last.rank, suit));
        }
        Some(cards)
    }
}

impl fmt::Display for NamedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exactly {
            Some(card) => card.fmt(f),
            None => Ranks::one(self.rank).fmt(f),
        }
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match NamedCard::read_all(text).as_deref() {
            Some(&[NamedCard { exactly: Some(card), .. }]) => Ok(card),
            Some(&[NamedCard { rank, .. }]) if rank >= BLACK_JOKER => Ok(Self::new(rank, 0)),
            _ => Err(format!("{text:?} is not a card such as 3s, Td or B")),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = usize::from(self.suit);
        let suit = if self.rank() < BLACK_JOKER { &SUIT_LETTERS[suit..=suit] } else { "" };
        write!(f, "{}{suit}", Ranks::one(self.rank()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
