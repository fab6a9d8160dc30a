//! Who is at the table, and what happens to someone who has left. The log does not hold this, so
//! the caller tells the match, and stores [`Match::last_seen`] while it is out of memory.

use std::time::Duration;

use game_core::Seat;

use crate::entry::{Actor, Entry, Event};
use crate::seats::UserId;
use crate::state::{Match, Status};
use crate::time::Timestamp;
use crate::time_control::TimeControl;

/// With stakes, the turns of someone who has been away this long are played as timeouts.
const AWAY_WITH_STAKES: Duration = Duration::from_secs(10 * 60);
/// In a tournament, a first turn runs out once its owner has been away this long, whatever the clock.
const AWAY_AS_NO_SHOW: Duration = Duration::from_secs(2 * 60);
/// Long enough to reload a page or to change networks.
const AWAY_BEFORE_HAND_OVER: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(crate) struct Presence {
    is_watching: bool,
    seen_at: Timestamp,
}

impl Presence {
    /// `None` while they watch.
    pub(crate) fn away_since(&self) -> Option<Timestamp> {
        (!self.is_watching).then_some(self.seen_at)
    }

    pub(crate) fn correct_future_times(&mut self, latest: Timestamp, instead: Timestamp) {
        if self.seen_at > latest {
            self.seen_at = instead;
        }
    }

    fn see(&mut self, at: Timestamp) {
        self.seen_at = self.seen_at.max(at);
    }
}

impl Match {
    /// Whether anything depends on who is at the table. If not, the caller need not tell.
    pub fn needs_presence(&self) -> bool {
        match self.status() {
            Status::Waiting => false,
            Status::Finished => self.has_standing_wish(),
            Status::Playing | Status::Paused => {
                let has_rule =
                    self.punishes_absence() || self.allows_hand_over() || self.awaits_entrants();
                has_rule && self.is_between_people()
            }
        }
    }

    /// `present` are the users who watch now. Call this before each step.
    pub fn note_watchers(&mut self, present: &[UserId], now: Timestamp) {
        for state in &mut self.seats {
            let is_watching = state.occupant.user().is_some_and(|user| present.contains(&user));
            if std::mem::replace(&mut state.presence.is_watching, is_watching) {
                state.presence.see(now);
            }
        }
    }

    /// `user` has looked at the match or sent it something. A client without a socket is there too.
    pub fn note_visit(&mut self, user: UserId, now: Timestamp) {
        for state in self.seats.iter_mut().filter(|it| it.occupant.user() == Some(user)) {
            state.presence.see(now);
        }
    }

    /// When each seat's occupant was last there, if anything depends on that.
    pub fn last_seen(&self, now: Timestamp) -> Option<Vec<Timestamp>> {
        let seen = self.seats.iter().map(|state| state.presence.away_since().unwrap_or(now));
        self.needs_presence().then(|| seen.collect())
    }

    pub fn restore_last_seen(&mut self, last_seen: &[Timestamp]) {
        self.seats.iter_mut().zip(last_seen).for_each(|(state, &at)| state.presence.see(at));
    }

    pub(crate) fn apply_to_presence(&mut self, entry: &Entry) {
        if entry.event == Event::Start {
            // A host who has waited elsewhere gets the whole time to come.
            self.seats.iter_mut().for_each(|state| state.presence.see(entry.at));
        } else if entry.by == Actor::Player
            && let Some(user) = entry.event.seat().and_then(|seat| self.user_at(seat))
        {
            self.note_visit(user, entry.at);
        }
    }

    /// With stakes: when the turn runs out because its owner is away. It does not while everyone
    /// is away, so that two people who both break off for dinner lose nothing.
    pub(crate) fn absence_deadline(&self) -> Option<Timestamp> {
        if !self.punishes_absence() {
            return None;
        }
        let (absent, since) = self.absent_seat_to_act()?;
        let deadline = since + AWAY_WITH_STAKES;
        let is_waiting = |&seat: &Seat| {
            let is_there = self.seats[seat].presence.away_since().is_none_or(|at| at >= deadline);
            is_there && self.user_at(seat).is_some_and(|user| Some(user) != self.user_at(absent))
        };
        (0..self.seats.len()).find(is_waiting).map(|_| deadline)
    }

    /// When a tournament stops waiting for a player who has not come.
    pub(crate) fn no_show_deadline(&self) -> Option<Timestamp> {
        if !self.awaits_entrants() {
            return None;
        }
        let (absent, since) = self.absent_seat_to_act()?;
        self.is_first_turn(absent).then(|| since.max(self.last_entry_at) + AWAY_AS_NO_SHOW)
    }

    fn awaits_entrants(&self) -> bool {
        let terms = &self.header.terms;
        terms.tournament.is_some() && !terms.time_control.is_slow() && !self.have_all_moved()
    }

    /// A bank or a day is its player's to spend, at the table or away from it.
    fn punishes_absence(&self) -> bool {
        let terms = &self.header.terms;
        terms.setup.has_stakes() && terms.time_control.clock().is_none()
    }

    /// From when the others may hand the seat to act to auto-play, if its owner stays away.
    pub fn hand_over_from(&self) -> Option<Timestamp> {
        if !self.allows_hand_over() {
            return None;
        }
        self.absent_seat_to_act().map(|(_, since)| since + AWAY_BEFORE_HAND_OVER)
    }

    /// Where there is a clock, a timeout does it.
    pub(crate) fn allows_hand_over(&self) -> bool {
        let terms = &self.header.terms;
        terms.time_control == TimeControl::NONE && terms.setup.has_autoplay()
    }

    /// With the time since which its owner has been away while the server could be reached.
    fn absent_seat_to_act(&self) -> Option<(Seat, Timestamp)> {
        let seat = self.person_to_act().filter(|_| self.status() == Status::Playing)?;
        Some((seat, self.seats[seat].presence.away_since()?.max(self.clock.reset_at())))
    }
}
