//! Fantasy Kill's cards, and what a keeper of collections must know of a match.

use crate::Seat;
pub use crate::fantasy_kill::card::{Card, DECK_SIZE, Element};
#[doc(hidden)]
pub use crate::fantasy_kill::catalogue::deck_of_tiers;
pub use crate::fantasy_kill::catalogue::{Listing, bot_deck, catalogue, listing};

/// How the seats of a match come by their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckRule {
    /// Whether a player's cards are drawn from their collection, rather than their saved deck.
    pub random: bool,
    /// Whether others may see them.
    pub open: bool,
}

/// A card that the result moves from one seat to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The seat that brought it.
    pub from: Seat,
    /// The seat that won it.
    pub to: Seat,
    /// The card, as it was dealt.
    pub card: Card,
}
