//! A match as a plain state machine: requests and the time go in, and log entries come out.
//!
//! [`Match::apply`] is the only way that the state changes, for a new entry and a stored one alike,
//! so a match that is rebuilt from its log is the match that was played.

#[path = "allowed.rs"]
mod audit;
mod autoplay;
mod bots;
mod change;
mod clock;
mod commands;
mod deadlines;
mod ending;
mod entry;
mod header;
mod history;
mod requests;
mod snapshot;
#[cfg(test)]
mod tests;

use std::time::Duration;

use game_core::{Outcome, Played, Refusal, Seat, Table, Viewer};
use sha2::{Digest, Sha256};

use self::autoplay::Autoplay;
pub use self::bots::{Answer, Question, Topic};
pub use self::change::{Alarm, Change, Epoch, Reseating};
use self::clock::Clock;
pub use self::commands::Command;
pub use self::ending::Ending;
pub use self::entry::{Actor, Entry, Event, OfferKind};
pub use self::header::{Header, NewMatch, Occupant, Origin, Player, Status, Terms};
use self::history::History;
pub use self::requests::Request;
pub use self::snapshot::{LastAction, MatchResult, Scene, SeatSummary, Snapshot};
use crate::accounts::UserId;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;

/// With cards at stake, a rematch must not begin long after one of the players has gone.
const STAKED_WISH_LASTS: Duration = Duration::from_secs(5 * 60);

pub struct Match {
    header: Header,
    /// In hexadecimal. Every snapshot shows it, so it is worked out once.
    seed_hash: String,
    seats: Vec<SeatState>,
    awaits_decks: bool,
    /// `None` until the deal.
    table: Option<Table>,
    first: Option<Seat>,
    outcome: Option<Outcome>,
    clock: Clock,
    turn_began_in_autoplay: bool,
    history: History,
    /// Actions and timeouts, whether they stand or not.
    moves: u32,
    undos: u32,
    offer: Option<Offer>,
    offers_since_last_move: u32,
    next_match: Option<String>,
    version: u32,
    last_entry_at: Timestamp,
    /// What has happened since [`Match::take_change`].
    unsaved: Change,
}

struct SeatState {
    occupant: Occupant,
    autoplay: Option<Autoplay>,
    /// The times that it was switched on since the position last changed.
    autoplay_switches: u32,
    timeouts: u32,
    has_had_turn: bool,
    wished_rematch_at: Option<Timestamp>,
}

struct Offer {
    /// The number of the entry that made it.
    id: u32,
    kind: OfferKind,
    seat: Seat,
    /// The seats that have yet to accept.
    awaited: Vec<Seat>,
}

impl Match {
    /// A match before its first entry. `seats` are as they are now, since entries name no users.
    pub fn new(header: Header, seats: Vec<Occupant>) -> Self {
        let seat = |occupant| SeatState {
            occupant,
            autoplay: None,
            autoplay_switches: 0,
            timeouts: 0,
            has_had_turn: false,
            wished_rematch_at: None,
        };
        Self {
            seats: seats.into_iter().map(seat).collect(),
            seed_hash: hex::encode(Sha256::digest(header.seed.expose())),
            awaits_decks: false,
            table: None,
            first: None,
            outcome: None,
            clock: Clock::new(header.terms.turn_seconds),
            turn_began_in_autoplay: false,
            history: History::default(),
            moves: 0,
            undos: 0,
            offer: None,
            offers_since_last_move: 0,
            next_match: None,
            version: 0,
            last_entry_at: header.created_at,
            unsaved: Change::default(),
            header,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn seed_hash(&self) -> &str {
        &self.seed_hash
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn seq(&self) -> u32 {
        self.history.seq()
    }

    pub fn status(&self) -> Status {
        if self.outcome.is_some() {
            Status::Finished
        } else if self.table.is_none() {
            Status::Waiting
        } else if self.clock.is_paused() {
            Status::Paused
        } else {
            Status::Playing
        }
    }

    /// The seat that `user` speaks for. On a shared device it follows the turn.
    pub fn seat_of(&self, user: Option<UserId>) -> Option<Seat> {
        let user = user?;
        let is_theirs = |&seat: &Seat| self.user_at(seat) == Some(user);
        self.turn().filter(is_theirs).or_else(|| (0..self.seats.len()).find(is_theirs))
    }

    pub fn viewer(&self, user: Option<UserId>) -> Viewer {
        self.seat_of(user).map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// Shows `player`'s new nickname. It is no entry, since the log names no users.
    pub fn rename(&mut self, player: &Player) {
        for seat in self.seats.iter_mut().filter(|seat| seat.occupant.user() == Some(player.id)) {
            seat.occupant = Occupant::User(player.clone());
        }
    }

    /// Moves the state on by one entry. An entry that the game refuses changes nothing.
    pub fn apply(&mut self, entry: &Entry) -> Result<()> {
        let has_its_seat = entry.event.seat().is_none_or(|seat| seat < self.seats.len());
        if entry.number != self.version + 1 || !has_its_seat {
            return Err(Problem::internal(format!("entry {} is out of place", entry.number)));
        }
        match &entry.event {
            Event::Join(_) | Event::Leave(_) => {}
            Event::Start => self.deal(entry.at)?,
            Event::Action(_, action) => {
                let played = self.at_table(|table| table.play(action))?;
                self.position_changed(entry, Some(played));
            }
            Event::Timeout(seat, forced) => {
                let played = self.at_table(|table| table.time_out(forced.as_deref()))?;
                self.seats[*seat].timeouts += 1;
                self.position_changed(entry, played);
            }
            Event::Resign(seat) => {
                self.at_table(|table| table.resign(*seat))?;
                if self.is_decided() {
                    self.clock.resume(entry.at);
                }
                self.position_changed(entry, None);
            }
            &Event::AutoplayOn(seat) => self.seats[seat].autoplay_switches += 1,
            &Event::AutoplayOff(seat) => self.take_seat_back(seat, entry),
            &Event::Offer(seat, kind) => {
                let awaited = self.must_agree(seat, kind);
                self.offer = Some(Offer { id: entry.number, kind, seat, awaited });
                self.offers_since_last_move += 1;
            }
            Event::Accept(seat) => {
                if let Some(offer) = &mut self.offer {
                    offer.awaited.retain(|awaited| awaited != seat);
                }
            }
            Event::Decline(_) => self.offer = None,
            Event::Pause(left) => {
                self.offer = None;
                self.clock.pause(*left);
            }
            Event::Resume(_) => self.clock.resume(entry.at),
            Event::Draw => self.at_table(Table::agree_draw)?,
            &Event::Undo(seat) => {
                let actions = self.at_table(|table| table.undo(seat))?;
                self.history.take_back(actions);
                self.undos += 1;
                self.position_changed(entry, None);
            }
            Event::Abort(_) if self.table.is_none() => {
                self.outcome = Some(Outcome::never_dealt(self.seats.len()));
            }
            Event::Abort(_) => self.at_table(Table::abort)?,
            Event::Rematch(seat) => self.wish_rematch(*seat, entry.at),
            Event::NextMatch(id) => self.next_match = Some(id.clone()),
        }
        self.follow_autoplay(entry);
        if self.outcome.is_some() {
            self.offer = None;
        }
        self.version = entry.number;
        self.last_entry_at = entry.at;
        Ok(())
    }

    fn deal(&mut self, at: Timestamp) -> Result<()> {
        let Header { terms, seed, brought, .. } = &self.header;
        let table = terms.setup.deal(seed, brought).map_err(Problem::internal)?;
        self.first = table.turn();
        self.table = Some(table);
        self.start_turn(at);
        Ok(())
    }

    fn at_table<T>(&mut self, step: impl FnOnce(&mut Table) -> Result<T, Refusal>) -> Result<T> {
        let table = self.table.as_mut().ok_or_else(|| Problem::internal("nothing is dealt yet"))?;
        let result = step(table)?;
        self.outcome = table.outcome();
        Ok(result)
    }

    fn position_changed(&mut self, entry: &Entry, played: Option<Played>) {
        if let Some(played) = &played {
            self.seats[played.seat].has_had_turn = true;
            if !self.header.terms.setup.allows_undo() {
                self.history.forget_actions();
            }
        }
        self.history.advance(entry.by, played.as_ref());
        self.moves += u32::from(matches!(entry.event, Event::Action(..) | Event::Timeout(..)));
        self.offer = None;
        self.offers_since_last_move = 0;
        self.seats.iter_mut().for_each(|seat| seat.autoplay_switches = 0);
        // Where the others play on, a resignation leaves the turn as it was.
        if !matches!(entry.event, Event::Resign(_)) || !self.header.terms.setup.has_autoplay() {
            self.start_turn(entry.at);
        }
    }

    fn start_turn(&mut self, at: Timestamp) {
        let Some(seat) = self.turn() else {
            return;
        };
        // People from the queue are at the screen, and their opponent should not wait for one who is not.
        let deserves_grace = !self.seats[seat].has_had_turn
            && self.user_at(seat).is_some()
            && !self.header.terms.queued;
        self.clock.start_turn(at, deserves_grace);
        self.turn_began_in_autoplay = self.seats[seat].autoplay.is_some();
    }

    /// The seats that must accept an offer from `seat`. Bots have a say only in a draw.
    fn must_agree(&self, seat: Seat, kind: OfferKind) -> Vec<Seat> {
        let has_a_say = |&other: &Seat| match self.user_at(other) {
            Some(user) => Some(user) != self.user_at(seat) && !self.has_resigned(other),
            None => kind == OfferKind::Draw,
        };
        (0..self.seats.len()).filter(has_a_say).collect()
    }

    fn wish_rematch(&mut self, seat: Seat, at: Timestamp) {
        let (user, has_stakes) = (self.user_at(seat), self.header.terms.setup.has_stakes());
        for seat in &mut self.seats {
            if seat.occupant.user() == user {
                seat.wished_rematch_at = Some(at);
            }
            seat.wished_rematch_at
                .take_if(|then| has_stakes && at.since(*then) > STAKED_WISH_LASTS);
        }
    }

    /// Whether only a last turn, such as the pick of a prize, stands before a known result.
    fn is_decided(&self) -> bool {
        self.table().is_some_and(Table::is_decided)
    }

    pub fn turn(&self) -> Option<Seat> {
        self.table.as_ref()?.turn()
    }

    fn user_at(&self, seat: Seat) -> Option<UserId> {
        self.seats[seat].occupant.user()
    }

    fn open_seat(&self) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.occupant == Occupant::Open)
    }
}
