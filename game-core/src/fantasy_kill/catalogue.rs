//! The cards that players collect, from `cards.csv`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::card::{Card, DECK_SIZE, Deck, Element, edge};
use crate::Level;
use crate::seed::SeededRng;
use crate::short_sort;

const TIERS: std::ops::RangeInclusive<u8> = 1..=5;

static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    read(include_str!("cards.csv")).unwrap_or_else(|cause| panic!("cards.csv: {cause}"))
});

/// A card in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What a match keeps of it.
    pub card: Card,
    /// Its name in English.
    pub name_en: String,
    /// Its name in Chinese.
    pub name_zh: String,
    /// From 1, the weakest, to 5.
    pub tier: u8,
    /// Whether everyone has it from the start, and for good.
    pub starter: bool,
    /// The creature in its picture.
    pub figure: String,
    /// What is drawn beside the creature.
    pub ornament: String,
}

/// Every card, lowest tier first. A later release may add cards and change their values.
///
/// ```
/// let starters = game_core::cards::catalogue().iter().filter(|listing| listing.starter);
/// assert!(starters.count() >= game_core::cards::DECK_SIZE);
/// ```
pub fn catalogue() -> &'static [Listing] {
    &CATALOGUE
}

/// The card with this id.
pub fn listing(id: &str) -> Option<&'static Listing> {
    catalogue().iter().find(|listing| &*listing.card.id == id)
}

/// Five different cards to suit a bot's level. `seed` must not derive from the match's.
pub fn bot_deck(level: Level, seed: u64) -> [Card; DECK_SIZE] {
    // Each level holds the cards with which the next can be beaten.
    let tiers = match level {
        Level::Easy => [1, 1, 1, 2, 2],
        Level::Normal => [1, 2, 3, 3, 4],
        Level::Hard => [3, 3, 4, 4, 5],
        // Rungs differ by play alone, so each brings the like of a new player's deck.
        _ => [1, 1, 2, 2, 2],
    };
    deck_of_tiers(tiers, seed)
}

/// Five different cards, of these tiers, in any order.
#[doc(hidden)]
pub fn deck_of_tiers(mut tiers: [u8; DECK_SIZE], seed: u64) -> [Card; DECK_SIZE] {
    let mut rng = SeededRng::from_number(seed);
    let mut left: Vec<&Listing> = catalogue().iter().collect();
    rng.shuffle(&mut left);
    // In a closed hand, a card's place must not tell its tier.
    rng.shuffle(&mut tiers);
    tiers.map(|tier| {
        let index = left.iter().position(|listing| listing.tier == tier);
        left.remove(index.expect("every tier fills a deck")).card.clone()
    })
}

/// What a seat plays with if it brings nothing.
pub(super) fn plain_deck() -> Deck {
    deck_of_tiers([1; DECK_SIZE], 0)
}

#[derive(Deserialize)]
struct Row {
    id: String,
    name_en: String,
    name_zh: String,
    tier: u8,
    #[serde(deserialize_with = "edge")]
    top: u8,
    #[serde(deserialize_with = "edge")]
    right: u8,
    #[serde(deserialize_with = "edge")]
    bottom: u8,
    #[serde(deserialize_with = "edge")]
    left: u8,
    element: String,
    starter: String,
    figure: String,
    ornament: String,
}

pub(super) fn read(text: &str) -> Result<Vec<Listing>, String> {
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.trim(csv::Trim::All).flexible(true).from_reader(text.as_bytes());
    let in_words = |error: csv::Error| error.to_string();
    let headers = reader.headers().map_err(in_words)?.iter().map(str::to_lowercase).collect();
    let mut listings: Vec<Listing> = Vec::new();
    for record in reader.records() {
        let record = record.map_err(in_words)?;
        if record.iter().all(str::is_empty) {
            continue;
        }
        let row: Row = record.deserialize(Some(&headers)).map_err(in_words)?;
        let id = row.id.clone();
        if listings.iter().any(|earlier| *earlier.card.id == id) {
            return Err(format!("{id:?} is listed twice"));
        }
        listings.push(row.into_listing().map_err(|fault| format!("{id:?}: {fault}"))?);
    }
    let fills_a_deck = |fits: &dyn Fn(&Listing) -> bool| {
        listings.iter().filter(|listing| fits(listing)).count() >= DECK_SIZE
    };
    let has_every_tier = TIERS.into_iter().all(|tier| fills_a_deck(&|it| it.tier == tier));
    if !has_every_tier || !fills_a_deck(&|it| it.starter) {
        return Err("it needs five starters, and five cards of each tier".to_owned());
    }
    short_sort::sort_by_key(&mut listings, |listing| listing.tier);
    Ok(listings)
}

impl Row {
    fn into_listing(self) -> Result<Listing, &'static str> {
        let Self { id, name_en, name_zh, tier, top, right, bottom, left, .. } = self;
        let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '-');
        if !(1..=64).contains(&id.len()) || !id.chars().all(is_plain) {
            return Err("an id is 1 to 64 small letters, digits and hyphens");
        }
        if !TIERS.contains(&tier) {
            return Err("a tier is 1 to 5");
        }
        if name_en.is_empty() || name_zh.is_empty() {
            return Err("it needs both names");
        }
        let element = Element::from_name(&self.element.to_lowercase());
        if element.is_none() && !self.element.is_empty() {
            return Err("an element is wood, fire, earth, metal, water or nothing");
        }
        // A spreadsheet saves them in capitals.
        let starter =
            self.starter.to_lowercase().parse().map_err(|_| "starter is true or false")?;
        let card = Card { id: id.into(), top, right, bottom, left, element };
        let (figure, ornament) = (self.figure, self.ornament);
        Ok(Listing { card, name_en, name_zh, tier, starter, figure, ornament })
    }
}
