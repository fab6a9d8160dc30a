//! Decks for the lab's games, drawn from the catalogue.

use std::str::FromStr;

use game_core::cards::{DECK_SIZE, deck_of_tiers};
use serde_json::{Value, json};

/// The tier of each card in a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiers(pub [u8; DECK_SIZE]);

impl Tiers {
    pub fn deck(self, rng: &mut fastrand::Rng) -> Value {
        json!(deck_of_tiers(self.0, rng.u64(..)))
    }
}

/// `3` for five cards of that tier, or a digit for each card, such as `11122`.
impl FromStr for Tiers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tiers: Vec<u8> = text.trim().bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        let tiers = if let [tier] = tiers[..] { Ok([tier; DECK_SIZE]) } else { tiers.try_into() };
        let tiers = tiers.ok().filter(|tiers| tiers.iter().all(|tier| (1..=5).contains(tier)));
        tiers.map(Self).ok_or("give one tier from 1 to 5, or five such as 11122")
    }
}

/// Two decks of the same random tiers. Level decks make the hardest games to solve.
pub fn equal_decks(rng: &mut fastrand::Rng) -> [Value; 2] {
    let tiers = Tiers(std::array::from_fn(|_| rng.u8(1..=5)));
    [tiers.deck(rng), tiers.deck(rng)]
}
