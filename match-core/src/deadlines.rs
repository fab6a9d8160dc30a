//! What happens to a match without anyone asking: the deal, timeouts, lapses and abandonment.

use std::time::Duration;

use game_core::Seat;

use crate::entry::{Actor, Event};
use crate::error::Result;
use crate::state::{Match, Status};
use crate::time::{DAY, HOUR, Timestamp};

impl Match {
    pub(crate) fn advance(&mut self, now: Timestamp, abandon_after: Duration) -> Result<()> {
        if self.status() == Status::Waiting && self.open_seat().is_none() && !self.awaits_decks {
            return self.append(now, Actor::Server, Event::Start);
        }
        if let Some((seat, deadline)) = self.turn_deadline()
            && deadline <= now
        {
            return self.time_out(seat, now);
        }
        if self.status() == Status::Finished {
            return self.let_wishes_lapse(now);
        }
        if self.next_deadline(abandon_after).is_some_and(|abandoned_at| abandoned_at <= now) {
            return match self.turn().filter(|_| self.is_decided()) {
                // A winner who never picks their prize has still won.
                Some(winner) => self.time_out(winner, now),
                None => self.append(now, Actor::Clock, Event::Abort(None)),
            };
        }
        Ok(())
    }

    pub(crate) fn time_out(&mut self, seat: Seat, now: Timestamp) -> Result<()> {
        let event = if self.is_first_turn(seat) {
            Event::Abort(Some(seat))
        } else {
            Event::Timeout(seat, self.forced_by_timeout(seat))
        };
        self.append(now, Actor::Clock, event)
    }

    /// The action that the seat's next timeout forces, unless that loses the match.
    pub(crate) fn forced_by_timeout(&self, seat: Seat) -> Option<String> {
        // An empty bank is a seat's last timeout, however many the game would forgive.
        let is_last = self.header.terms.time_control.is_bank();
        let count = if is_last { u32::MAX } else { self.seats[seat].timeouts + 1 };
        self.table()?.sight(seat).on_timeout(count)
    }

    /// When [`Match::step`] will next have work, if nothing else happens.
    pub fn next_deadline(&self, abandon_after: Duration) -> Option<Timestamp> {
        if self.status() == Status::Finished {
            return self.next_wish_lapse().map(|(_, at)| at);
        }
        if let Some((_, deadline)) = self.turn_deadline() {
            return Some(deadline);
        }
        // A server that was off for a week leaves people time to come back.
        let after_outage = self.clock.reset_at() + abandon_after.min(HOUR);
        Some(after_outage.max(self.last_entry_at + abandon_after))
    }

    /// The machine's clock was fast and has been put right, so some of the match's times lie ahead
    /// of `now`. They are taken to be `instead`, or the turn would last until they came.
    pub fn correct_future_times(&mut self, now: Timestamp, instead: Timestamp) {
        // The clocks of two nodes, or two readings of one, may differ a little.
        let latest = now + Duration::from_secs(2);
        self.clock.correct_future_times(latest, instead);
        if self.last_entry_at > latest {
            self.last_entry_at = instead;
            // This is stored with the alarm, so that the next load need not start the turn again.
            self.clock.reset(instead);
        }
        self.seats.iter_mut().for_each(|seat| seat.presence.correct_future_times(latest, instead));
    }

    /// A bot's turn never runs out: when it is slow, the server is at fault.
    pub(crate) fn person_to_act(&self) -> Option<Seat> {
        self.turn().filter(|&seat| self.bot_at(seat).is_none())
    }

    /// In a slow game: when the turn of the person to act runs out.
    pub fn slow_deadline(&self) -> Option<Timestamp> {
        self.person_to_act().filter(|_| self.header.terms.time_control.is_slow())?;
        self.clock.deadline()
    }

    /// When to warn of that: with half of the turn left, but no more than a day.
    pub fn reminder_at(&self) -> Option<Timestamp> {
        Some(self.slow_deadline()? - (self.header.terms.time_control.length() / 2).min(DAY))
    }

    fn turn_deadline(&self) -> Option<(Seat, Timestamp)> {
        let deadlines = [self.clock.deadline(), self.absence_deadline(), self.no_show_deadline()];
        let deadline = deadlines.into_iter().flatten().min()?;
        Some((self.person_to_act()?, deadline))
    }
}
