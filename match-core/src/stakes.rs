//! The cards that seats stake, and who may see them.

use game_core::cards::{Card, Element};
use game_core::{Seat, Setup};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::schemas;
use crate::state::Match;

/// A card as a match keeps it. An edge is 1 to 10, which is shown as A.
#[derive(Serialize, ToSchema)]
pub struct DealtCard {
    pub id: &'static str,
    top: u8,
    right: u8,
    bottom: u8,
    left: u8,
    #[schema(required, value_type = Option<schemas::Element>)]
    element: Option<&'static str>,
}

impl From<&'static Card> for DealtCard {
    fn from(card: &'static Card) -> Self {
        let [top, right, bottom, left] = card.edges();
        Self { id: &card.id, top, right, bottom, left, element: card.element.map(Element::name) }
    }
}

/// Whether someone may see the cards that a seat has staked, before they are dealt.
pub fn shows_stake(setup: &Setup, is_own_seat: bool) -> bool {
    setup.has_stakes() && setup.deck_rule().is_some_and(|rule| rule.open || is_own_seat)
}

impl Match {
    /// The cards that `seat` stakes, if whoever sits in `viewer` may see them.
    pub(crate) fn visible_stake(&self, seat: Seat, viewer: Option<Seat>) -> Option<&Value> {
        let deck = self.header.brought.get(seat).filter(|deck| !deck.is_null())?;
        shows_stake(&self.header.terms.setup, viewer == Some(seat)).then_some(deck)
    }
}
