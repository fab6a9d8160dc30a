//! The cards that each seat brings, in a game that has decks.

use std::cmp::Reverse;

use game_core::Setup;
use game_core::cards::{self, Card, DECK_SIZE, Listing};
use match_core::Occupant;
use serde::Deserialize;
use serde_json::{Value, json};

/// The ids of the player's cards, as the server last listed them. Both lists may be empty.
#[derive(Deserialize)]
pub struct KeptCards {
    deck: Vec<String>,
    /// An id for each copy.
    owned: Vec<String>,
}

/// `seed` must not derive from the match's.
pub fn brought(setup: &Setup, seats: &[Occupant], kept: &KeptCards, seed: u64) -> Vec<Value> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let bring = |occupant: &Occupant| match (setup.deck_rule(), occupant.bot()) {
        (None, _) => Value::Null,
        (Some(_), Some(level)) => json!(cards::bot_deck(level, rng.u64(..))),
        (Some(rule), None) if rule.random => json!(deck_from(shuffled_pile(kept, &mut rng))),
        (Some(_), None) => json!(deck_from(listings(&kept.deck))),
    };
    seats.iter().map(bring).collect()
}

/// The first five of `chosen`. The best starters make up for any that are missing.
fn deck_from(chosen: Vec<&'static Listing>) -> Vec<&'static Card> {
    let mut spares: Vec<_> = starters().filter(|starter| !chosen.contains(starter)).collect();
    spares.sort_by_key(|listing| Reverse(listing.tier));
    chosen.into_iter().chain(spares).take(DECK_SIZE).map(|listing| &listing.card).collect()
}

fn shuffled_pile(kept: &KeptCards, rng: &mut fastrand::Rng) -> Vec<&'static Listing> {
    let mut pile = if kept.owned.is_empty() { starters().collect() } else { listings(&kept.owned) };
    // Not `Rng::shuffle`, whose draws depend on the width of a pointer.
    for last in 1..pile.len() {
        pile.swap(last, rng.u32(..=last as u32) as usize);
    }
    pile
}

fn listings(ids: &[String]) -> Vec<&'static Listing> {
    ids.iter().filter_map(|id| cards::listing(id)).collect()
}

fn starters() -> impl Iterator<Item = &'static Listing> {
    cards::catalogue().iter().filter(|listing| listing.starter)
}
