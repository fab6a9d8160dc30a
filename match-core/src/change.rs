//! What a step of a match leaves to be stored. All of it commits together, or none.

use game_core::{EndReason, Seat, Setup};
use serde_json::Value;

use super::{
    Actor, Ending, Entry, Event, Header, Match, NewMatch, Occupant, Origin, Status, Terms,
};
use crate::accounts::UserId;
use crate::audit::Deed;
use crate::problem::Result;
use crate::timestamp::Timestamp;

/// What is rare is boxed, since every move is copied on its way to the writer.
#[derive(Default)]
pub struct Change {
    pub entries: Vec<Entry>,
    pub seats: Vec<Reseating>,
    /// When play began, and the seat that moved first.
    pub start: Option<(Timestamp, Seat)>,
    /// The new status, short of the end.
    pub status: Option<Status>,
    pub ending: Option<Box<Ending>>,
    pub next_match: Option<Box<NewMatch>>,
    pub alarm: Option<Alarm>,
    /// For the audit log, if an administrator caused this.
    pub deed: Option<Box<Deed>>,
    /// With several nodes: the claim that must still stand for this to be stored.
    pub epoch: Option<Epoch>,
    /// Whether that claim ends with this change.
    pub releases: bool,
}

/// The number of one node's claim to one match. No two claims have the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Epoch(pub i64);

impl Change {
    /// Whether the entries are all that there is to store, as for a plain move.
    pub fn is_plain(&self) -> bool {
        let Self {
            entries: _,
            seats,
            start,
            status,
            ending,
            next_match,
            alarm,
            deed,
            epoch: _,
            releases,
        } = self;
        let changes_row =
            start.is_some() || status.is_some() || ending.is_some() || alarm.is_some();
        !changes_row && seats.is_empty() && next_match.is_none() && deed.is_none() && !releases
    }

    /// The users whose cards it stakes or moves.
    pub fn card_holders(&self) -> impl Iterator<Item = UserId> {
        let reseated = self.seats.iter().map(|it| (&it.setup, &it.occupant));
        let seated_next = self.next_match.iter().flat_map(|next| {
            next.seats.iter().map(|occupant| (&next.header.terms.setup, occupant))
        });
        let staking = reseated.chain(seated_next).filter(|(setup, _)| setup.has_stakes());
        let traders = self.ending.iter().flat_map(|ending| &ending.trades).map(|trade| trade.user);
        staking.filter_map(|(_, occupant)| occupant.user()).chain(traders)
    }
}

/// A seat that changed hands.
pub struct Reseating {
    pub seat: Seat,
    pub occupant: Occupant,
    /// It says what the occupant must bring.
    pub setup: Setup,
}

/// What must be remembered of a match's clock while it is out of memory.
pub struct Alarm {
    pub wake_at: Option<Timestamp>,
    pub clock_reset_at: Timestamp,
}

impl Match {
    /// Hands over what must be stored before anyone sees the present state.
    pub fn take_change(&mut self) -> Option<Change> {
        (!self.unsaved.entries.is_empty()).then(|| std::mem::take(&mut self.unsaved))
    }

    /// Makes a new entry, and notes what follows from it.
    pub(super) fn append(&mut self, at: Timestamp, by: Actor, event: Event) -> Result<()> {
        let before = self.status();
        let entry = Entry { number: self.version + 1, at, by, event };
        self.apply(&entry)?;
        if entry.event == Event::Start {
            self.unsaved.start = self.first.map(|first| (at, first));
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

    pub(super) fn reseat(&mut self, at: Timestamp, seat: Seat, occupant: Occupant) -> Result<()> {
        match occupant {
            Occupant::Open => self.append(at, Actor::Player, Event::Leave(seat))?,
            Occupant::Bot(_) => self.append(at, Actor::Bot, Event::Join(seat))?,
            Occupant::User(_) => self.append(at, Actor::Player, Event::Join(seat))?,
        }
        self.seats[seat].occupant = occupant.clone();
        let setup = self.header.terms.setup.clone();
        self.awaits_decks = setup.deck_rule().is_some();
        self.unsaved.seats.push(Reseating { seat, occupant, setup });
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

    /// Creates the rematch once every person has asked. `draw_header` supplies the randomness.
    pub fn arrange_rematch(
        &mut self,
        now: Timestamp,
        draw_header: impl FnOnce(Terms, Timestamp) -> Header,
    ) -> Result<()> {
        let is_willing = |seat: &super::SeatState| {
            seat.wished_rematch_at.is_some() || seat.occupant.bot().is_some()
        };
        if self.next_match.is_some() || !self.seats.iter().all(is_willing) {
            return Ok(());
        }
        let mut header =
            draw_header(Terms { rated: false, queued: false, ..self.header.terms.clone() }, now);
        self.append(now, Actor::Server, Event::NextMatch(header.public_id.clone()))?;
        let mut seats: Vec<_> = self.seats.iter().map(|seat| seat.occupant.clone()).collect();
        header.carried_points = (0..seats.len()).map(|seat| self.total(seat)).collect();
        // People take turns to start. Against a bot, a player keeps the side that they chose.
        let are_all_people = seats.iter().all(|seat| seat.bot().is_none());
        if are_all_people && header.terms.setup.game().info().first_seat_starts {
            seats.rotate_left(1);
            header.carried_points.rotate_left(1);
        }
        self.unsaved.next_match = Some(NewMatch { header, seats, origin: Origin::Rematch }.into());
        Ok(())
    }

    /// The seat's points at this table: those of earlier matches, and this one's once it is over.
    pub(super) fn total(&self, seat: Seat) -> i64 {
        let counted = self.outcome.as_ref().filter(|outcome| outcome.reason != EndReason::Aborted);
        let carried = self.header.carried_points.get(seat).copied().unwrap_or(0);
        carried + counted.map_or(0, |outcome| outcome.scores[seat])
    }
}
