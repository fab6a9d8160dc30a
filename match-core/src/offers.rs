//! Offers: a draw, a pause or an undo, which the others must accept.

use game_core::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use crate::entry::{Actor, Event, OfferKind};
use crate::error::{Result, require};
use crate::state::Match;
use crate::time::Timestamp;

/// Of each kind, from one seat, between two moves.
const MAX_UNACCEPTED_OFFERS: u8 = 3;

/// One seat's offers since the position last changed.
#[derive(Default)]
pub(crate) struct OfferCounts {
    pub(crate) made: u32,
    /// Those that were declined or withdrawn, by [`OfferKind`].
    unaccepted: [u8; 3],
}

pub(crate) struct OpenOffer {
    /// The number of the entry that made it.
    pub(crate) id: u32,
    pub(crate) kind: OfferKind,
    pub(crate) seat: Seat,
    /// The seats that have yet to accept.
    pub(crate) awaited: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub(crate) struct EndedOffer {
    id: u32,
    kind: OfferKind,
    #[schema(value_type = u32)]
    seat: Seat,
    outcome: OfferOutcome,
}

/// How an offer ended. It has `lapsed` if play went on or ended without an answer.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OfferOutcome {
    Accepted,
    Declined,
    Withdrawn,
    Lapsed,
}

impl Match {
    pub(crate) fn open_offer(&mut self, id: u32, seat: Seat, kind: OfferKind) {
        self.offer = Some(OpenOffer { id, kind, seat, awaited: self.must_agree(seat, kind) });
        self.ended_offer = None;
        self.seats[seat].offers.made += 1;
    }

    pub(crate) fn close_offer(&mut self, outcome: OfferOutcome) {
        if let Some(OpenOffer { id, kind, seat, .. }) = self.offer.take() {
            self.ended_offer = Some(EndedOffer { id, kind, seat, outcome });
            if matches!(outcome, OfferOutcome::Declined | OfferOutcome::Withdrawn) {
                // An earlier release's log may hold any number.
                let count = &mut self.seats[seat].offers.unaccepted[kind as usize];
                *count = count.saturating_add(1);
            }
        }
    }

    /// Keeps a player from pestering the others. It is no part of the entry's check, as the logs of
    /// earlier releases may hold more.
    pub(crate) fn check_may_ask_again(&self, seat: Seat, kind: OfferKind) -> Result<()> {
        let has_room = self.seats[seat].offers.unaccepted[kind as usize] < MAX_UNACCEPTED_OFFERS;
        require(has_room, "too_many_offers", "wait for a move before asking for this again")
    }

    /// Carries out the pending offer, if nobody's answer is awaited.
    pub(crate) fn grant_agreed_offer(&mut self, now: Timestamp) -> Result<()> {
        let Some(offer) = self.offer.as_ref().filter(|offer| offer.awaited.is_empty()) else {
            return Ok(());
        };
        let event = match offer.kind {
            OfferKind::Draw => Event::Draw,
            OfferKind::Pause => Event::Pause(self.clock.remaining(now)),
            OfferKind::Undo => Event::Undo(offer.seat),
        };
        self.append(now, Actor::Server, event)
    }

    /// The seats that must accept an offer from `seat`. Bots have a say only in a draw.
    fn must_agree(&self, seat: Seat, kind: OfferKind) -> Vec<Seat> {
        let has_a_say = |&other: &Seat| match self.user_at(other) {
            Some(user) => Some(user) != self.user_at(seat) && !self.has_resigned(other),
            None => kind == OfferKind::Draw,
        };
        (0..self.seats.len()).filter(has_a_say).collect()
    }
}
