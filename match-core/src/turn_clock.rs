//! What each entry does to the clock.

use game_core::Seat;

use crate::clock::TurnKind;
use crate::entry::{Actor, Entry, Event};
use crate::state::Match;
use crate::time::{Timestamp, milliseconds};

impl Match {
    /// Call it once the game has taken the entry.
    pub(crate) fn apply_to_clock(&mut self, entry: &Entry) {
        let at = entry.at;
        if let Some(credit) = entry.credit() {
            self.clock.credit(at, credit);
        }
        match entry.event {
            Event::Start | Event::Timeout(..) | Event::Undo(_) => self.next_turn(at),
            Event::Action(seat, _) => {
                self.clock.end_turn(at);
                if entry.by == Actor::Player {
                    self.clock.add_increment(seat);
                }
                self.next_turn(at);
            }
            // Where the others play on, a resignation leaves the turn as it was.
            Event::Resign(_) if !self.header.terms.setup.has_autoplay() => {
                self.next_turn(at);
                if self.is_decided() {
                    self.clock.resume(at);
                }
            }
            Event::AutoplayOff(seat) => self.take_seat_back(seat, at),
            Event::Pause(left) => self.clock.pause(at, left),
            Event::Resume(_) => self.clock.resume(at),
            _ if self.outcome.is_some() => self.clock.end_turn(at),
            _ => {}
        }
    }

    fn next_turn(&mut self, at: Timestamp) {
        self.clock.end_turn(at);
        let Some(seat) = self.turn() else {
            return;
        };
        let (state, terms) = (&self.seats[seat], &self.header.terms);
        let is_first =
            !state.has_had_turn && self.user_at(seat).is_some() && terms.has_long_first_turns();
        // A winner whose bank is nearly empty still needs time to pick a prize.
        let is_last = terms.time_control.is_bank() && self.is_decided();
        let kind = if is_first || is_last {
            TurnKind::Grace
        } else if self.bot_at(seat).is_some() {
            TurnKind::Bot
        } else {
            self.persons_turn(seat)
        };
        self.turn_began_in_autoplay = state.autoplay.is_some();
        self.clock.start_turn(at, seat, kind);
    }

    /// Someone who comes back in a turn that began without them gets all of it, but only once.
    fn take_seat_back(&mut self, seat: Seat, at: Timestamp) {
        if self.turn() == Some(seat) && std::mem::take(&mut self.turn_began_in_autoplay) {
            self.clock.start_turn(at, seat, self.persons_turn(seat));
        }
    }

    fn persons_turn(&self, seat: Seat) -> TurnKind {
        if self.seats[seat].timeouts > 0 { TurnKind::AfterTimeout } else { TurnKind::Usual }
    }

    /// What a new entry gives back to a bank. An outage's entry has its own field for that.
    pub(crate) fn credit_for(&self, event: &Event) -> u32 {
        if !self.header.terms.time_control.is_bank() || matches!(event, Event::Outage(..)) {
            return 0;
        }
        self.clock.owed.total().as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn bank_ms(&self, seat: Seat, now: Timestamp) -> Option<u64> {
        self.clock.bank(seat, now).map(milliseconds)
    }

    /// Whether there are banks, and the turn is running and has not run out.
    pub fn has_time_in_bank(&self, now: Timestamp) -> bool {
        self.header.terms.time_control.is_bank() && self.clock.deadline().is_some_and(|at| now < at)
    }

    /// What each seat's bank holds, if there are banks.
    pub fn banks_ms(&self, now: Timestamp) -> Option<Vec<u64>> {
        (0..self.seats.len()).map(|seat| self.bank_ms(seat, now)).collect()
    }
}
