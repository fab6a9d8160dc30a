//! What a step of a match leaves to be stored. All of it commits together, or none.

use std::time::Duration;

use game_core::{Seat, Setup};
use serde_json::Value;

use crate::create::NewMatch;
use crate::ending::Ending;
use crate::entry::{Actor, Entry, Event};
use crate::error::Result;
use crate::hashes::DeckHash;
use crate::header::FreshIds;
use crate::seats::{Occupant, UserId};
use crate::state::{Match, Status};
use crate::time::Timestamp;

/// What is rare is boxed, since every move is copied on its way to the writer.
#[derive(Default)]
pub struct Change {
    pub entries: Vec<Entry>,
    pub seats: Vec<SeatChange>,
    /// When play began, and the seat that moved first.
    pub start: Option<(Timestamp, Seat)>,
    /// The new status, short of the end.
    pub status: Option<Status>,
    /// Someone who has resigned a queue match that the others play on, and may queue again.
    pub left_queue_match: Option<UserId>,
    pub ending: Option<Box<Ending>>,
    pub next_match: Option<Box<NewMatch>>,
}

impl Change {
    /// Whether the entries are all that there is to store, as for a plain move.
    pub fn is_plain(&self) -> bool {
        let Self { entries: _, seats, start, status, left_queue_match, ending, next_match } = self;
        let changes_status = start.is_some() || status.is_some() || ending.is_some();
        !changes_status && seats.is_empty() && left_queue_match.is_none() && next_match.is_none()
    }

    /// The users whose cards it stakes or moves.
    pub fn card_holders(&self) -> impl Iterator<Item = UserId> {
        let reseated = self.seats.iter().map(|it| (&it.setup, &it.occupant));
        let seated_next = self.next_match.iter().flat_map(|next| {
            next.seats.iter().map(|occupant| (&next.header.terms.setup, occupant))
        });
        let staking = reseated.chain(seated_next).filter(|(setup, _)| setup.has_stakes());
        let traders = self.ending.iter().filter(|ending| ending.changes_collections());
        let traders = traders.flat_map(|ending| &ending.seats).filter_map(|seat| seat.user);
        staking.filter_map(|(_, occupant)| occupant.user()).chain(traders)
    }
}

/// A seat that changed hands.
pub struct SeatChange {
    pub seat: Seat,
    pub occupant: Occupant,
    /// It says what the occupant must bring.
    pub setup: Setup,
    /// The deck that they agreed to play with. If it has changed since, they are not seated.
    pub shown_deck: Option<DeckHash>,
}

impl Match {
    /// Does whatever is due at `now`, and hands over all that has happened since the last step.
    /// Store that before anyone sees the present state. `fresh_ids` is called only for a rematch.
    ///
    /// While the match [awaits decks](Match::awaits_decks), give it those and step again.
    pub fn step(
        &mut self,
        now: Timestamp,
        abandon_after: Duration,
        fresh_ids: impl FnOnce() -> FreshIds,
    ) -> Result<Option<Change>> {
        self.advance(now, abandon_after)?;
        self.arrange_rematch(now, fresh_ids)?;
        Ok(self.take_change())
    }

    pub(crate) fn take_change(&mut self) -> Option<Change> {
        (!self.unsaved.entries.is_empty()).then(|| std::mem::take(&mut self.unsaved))
    }

    /// Makes a new entry, and notes what follows from it.
    pub(crate) fn append(&mut self, at: Timestamp, by: Actor, event: Event) -> Result<()> {
        let credit_ms = self.credit_for(&event);
        let key = self.next_key.take();
        self.append_entry(Entry { number: self.version + 1, at, by, event, key, credit_ms })
    }

    pub(crate) fn append_entry(&mut self, entry: Entry) -> Result<()> {
        let (before, at) = (self.status(), entry.at);
        self.check_and_apply(&entry)?;
        if entry.event == Event::Start {
            self.unsaved.start = self.first.map(|first| (at, first));
        }
        if let Event::Resign(seat) = entry.event
            && self.header.terms.penalises_leaving()
            && self.outcome.is_none()
        {
            self.unsaved.left_queue_match = self.user_at(seat);
        }
        if self.status() != before {
            match &self.outcome {
                Some(outcome) => self.unsaved.ending = Some(self.ending(at, outcome).into()),
                None => self.unsaved.status = Some(self.status()),
            }
        }
        self.unsaved.entries.push(entry);
        Ok(())
    }

    pub(crate) fn reseat(
        &mut self,
        at: Timestamp,
        seat: Seat,
        occupant: Occupant,
        shown_deck: Option<DeckHash>,
    ) -> Result<()> {
        match occupant {
            Occupant::Open => self.append(at, Actor::Player, Event::Leave(seat))?,
            Occupant::Bot(_) => self.append(at, Actor::Bot, Event::Join(seat))?,
            Occupant::User(_) => self.append(at, Actor::Player, Event::Join(seat))?,
        }
        self.seats[seat].occupant = occupant.clone();
        let setup = self.header.terms.setup.clone();
        self.awaits_decks = setup.deck_rule().is_some();
        self.unsaved.seats.push(SeatChange { seat, occupant, setup, shown_deck });
        Ok(())
    }

    /// Storing a new occupant fixes their deck. The deal waits for [`Match::take_decks`].
    pub fn awaits_decks(&self) -> bool {
        self.awaits_decks
    }

    pub fn take_decks(&mut self, brought: Vec<Value>) {
        self.header.brought = brought;
        self.awaits_decks = false;
    }
}
