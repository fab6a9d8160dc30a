//! Playing again at the same table.

use std::time::Duration;

use game_core::{EndReason, Seat};

use crate::create::{NewMatch, Origin};
use crate::entry::{Actor, Event, WishEnd};
use crate::error::{MatchError, Result, require};
use crate::hashes::DeckHash;
use crate::header::{FreshIds, Header, Terms};
use crate::seats::UserId;
use crate::state::{Match, SeatState};
use crate::time::Timestamp;

/// A rematch must not begin long after one of its players has gone.
const WISH_OUTLASTS_LEAVING: Duration = Duration::from_secs(2 * 60);

/// One seat's wish for a rematch.
#[derive(Default)]
pub(crate) struct Wish {
    pub(crate) stands: bool,
    /// The deck that it was made with.
    deck: Option<DeckHash>,
    /// Why the last one ended, until the next is made.
    pub(crate) ended: Option<WishEnd>,
    pub(crate) times_made: u32,
}

/// What a rematch depends on that only the store knows.
#[derive(Default)]
pub struct RematchFacts {
    /// Whether a block or child mode keeps any of the players from another.
    pub are_kept_apart: bool,
    /// Each player's saved deck, if the game is played with those.
    pub decks: Vec<(UserId, DeckHash)>,
}

impl Match {
    /// Voids the wishes that `facts` rule out, and keeps them for the next wish. Call it before a
    /// wish, and whenever they may have changed while [one stands](Match::has_standing_wish).
    pub fn review_wishes(&mut self, facts: RematchFacts, now: Timestamp) -> Result<()> {
        self.rematch_facts = facts;
        for seat in 0..self.seats.len() {
            let cause = match self.seats[seat].wish.deck {
                _ if !self.is_wish_standing(seat) => continue,
                _ if self.rematch_facts.are_kept_apart => WishEnd::Unavailable,
                Some(deck) if Some(deck) != self.saved_deck(seat) => WishEnd::DeckChanged,
                _ => continue,
            };
            self.append(now, Actor::Server, Event::WishEnded(seat, cause))?;
        }
        Ok(())
    }

    pub fn has_standing_wish(&self) -> bool {
        (0..self.seats.len()).any(|seat| self.is_wish_standing(seat))
    }

    /// Once the rematch exists, the wishes for it cannot end any more.
    pub(crate) fn is_wish_standing(&self, seat: Seat) -> bool {
        self.seats[seat].wish.stands && self.next_match.is_none()
    }

    /// `shown` is the deck that the seat's owner believes that they have.
    pub(crate) fn check_wish(&self, seat: Seat, shown: Option<DeckHash>) -> Result<()> {
        if self.next_match.is_some() {
            return Ok(());
        }
        require(!self.rematch_facts.are_kept_apart, "no_rematch", "this table cannot play again")?;
        match shown.zip(self.saved_deck(seat)) {
            Some((shown, saved)) if shown != saved => Err(MatchError::DeckChanged),
            _ => Ok(()),
        }
    }

    pub(crate) fn saved_deck(&self, seat: Seat) -> Option<DeckHash> {
        let decks = &self.rematch_facts.decks;
        decks.iter().find(|&&(user, _)| Some(user) == self.user_at(seat)).map(|&(_, deck)| deck)
    }

    pub(crate) fn make_wish(&mut self, seat: Seat, deck: Option<DeckHash>) {
        for wish in self.wishes_of(seat) {
            *wish = Wish { stands: true, deck, ended: None, times_made: wish.times_made + 1 };
        }
    }

    pub(crate) fn end_wish(&mut self, seat: Seat, cause: WishEnd) {
        for wish in self.wishes_of(seat) {
            (wish.stands, wish.ended) = (false, Some(cause));
        }
    }

    /// On a shared device, one user wishes for all the seats.
    fn wishes_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Wish> {
        let user = self.user_at(seat);
        self.seats.iter_mut().filter(move |it| it.occupant.user() == user).map(|it| &mut it.wish)
    }

    pub(crate) fn next_wish_lapse(&self) -> Option<(Seat, Timestamp)> {
        let wishing = (0..self.seats.len()).filter(|&seat| self.is_wish_standing(seat));
        let away = wishing.filter_map(|seat| Some((seat, self.seats[seat].presence.away_since()?)));
        away.map(|(seat, since)| (seat, since + WISH_OUTLASTS_LEAVING)).min_by_key(|&(_, at)| at)
    }

    pub(crate) fn let_wishes_lapse(&mut self, now: Timestamp) -> Result<()> {
        while let Some((seat, _)) = self.next_wish_lapse().filter(|&(_, at)| at <= now) {
            self.append(now, Actor::Clock, Event::WishEnded(seat, WishEnd::Lapsed))?;
        }
        Ok(())
    }

    /// Whether every person has asked, and the rematch is still to be created.
    pub(crate) fn is_rematch_due(&self) -> bool {
        let is_willing = |seat: &SeatState| seat.wish.stands || seat.occupant.bot().is_some();
        self.next_match.is_none() && self.seats.iter().all(is_willing)
    }

    pub(crate) fn arrange_rematch(
        &mut self,
        now: Timestamp,
        fresh_ids: impl FnOnce() -> FreshIds,
    ) -> Result<()> {
        if !self.is_rematch_due() {
            return Ok(());
        }
        let terms =
            Terms { rated: false, queued: false, offline: false, ..self.header.terms.clone() };
        let mut header = Header::new(terms, fresh_ids(), now);
        let last_wisher = self.unsaved.entries.last().and_then(|entry| entry.event.seat());
        let asked_by = last_wisher.and_then(|seat| self.user_at(seat));
        let decks = self.seats.iter().filter_map(|seat| seat.occupant.user().zip(seat.wish.deck));
        let shown_decks = decks.collect();
        self.append(now, Actor::Server, Event::NextMatch(header.public_id.clone()))?;
        let mut seats: Vec<_> = self.seats.iter().map(|seat| seat.occupant.clone()).collect();
        header.carried_points = (0..seats.len()).map(|seat| self.total_points(seat)).collect();
        // People take turns to start. Against a bot, a player keeps the side that they chose.
        let are_all_people = seats.iter().all(|seat| seat.bot().is_none());
        if are_all_people && header.terms.setup.game().info().first_seat_starts {
            seats.rotate_left(1);
            header.carried_points.rotate_left(1);
        }
        let new = NewMatch { header, seats, origin: Origin::Rematch, asked_by, shown_decks };
        self.unsaved.next_match = Some(new.into());
        Ok(())
    }

    /// The seat's points at this table: those of earlier matches, and this one's once it is over.
    pub(crate) fn total_points(&self, seat: Seat) -> i64 {
        let counted = self.outcome.as_ref().filter(|outcome| outcome.reason != EndReason::Aborted);
        let carried = self.header.carried_points.get(seat).copied().unwrap_or(0);
        carried + counted.map_or(0, |outcome| outcome.scores[seat])
    }
}
