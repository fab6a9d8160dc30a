//! Times in which the server could not take a move, and giving them back to the seat to act.

use std::time::Duration;

use crate::entry::{Actor, Event};
use crate::error::Result;
use crate::state::{Match, Status};
use crate::time::Timestamp;

/// The players waited for a commit this slow, so it is an outage.
const SLOW_COMMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub until: Timestamp,
}

/// The time that the seat to act is owed, and that the log does not show yet.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Owed {
    /// Whatever lies before this is in the log, or belongs to an earlier turn.
    pub(crate) since: Timestamp,
    /// No two overlap, so an outage that is reported twice counts once.
    spans: Vec<Outage>,
    /// False if they are only ordinary commits, which need no entry of their own.
    has_outage: bool,
}

impl Owed {
    pub(crate) fn total(&self) -> Duration {
        self.spans.iter().map(|span| span.until.since(span.from)).sum()
    }

    pub(crate) fn settle(&mut self, at: Timestamp) {
        self.spans.clear();
        (self.since, self.has_outage) = (at, false);
    }

    fn add(&mut self, mut new: Outage, is_outage: bool) {
        new.from = new.from.max(self.since);
        if new.until <= new.from {
            return;
        }
        self.spans.retain(|span| {
            let is_apart = span.until < new.from || new.until < span.from;
            if !is_apart {
                new = Outage { from: new.from.min(span.from), until: new.until.max(span.until) };
            }
            is_apart
        });
        self.spans.push(new);
        self.has_outage |= is_outage;
    }
}

impl Match {
    /// The server could not take a move until `at`. A short turn starts over then, and so does the
    /// wait for someone who is away. Any other clock needs [`Match::note_outage`].
    pub fn restart_short_turn(&mut self, at: Timestamp) {
        self.clock.reset(at);
    }

    pub fn clock_reset_at(&self) -> Timestamp {
        self.clock.reset_at()
    }

    /// From when outages matter, if a person's clock is running that gets their length back.
    pub fn counts_outages_since(&self) -> Option<Timestamp> {
        let is_counted = !self.clock.starts_over()
            && self.status() == Status::Playing
            && (self.person_to_act().is_some() || self.clock.is_charging());
        is_counted.then_some(self.clock.owed.since)
    }

    /// Gives the seat to act as much of `outage` as fell into its turn, and was not given before.
    pub fn note_outage(&mut self, outage: Outage) {
        if self.counts_outages_since().is_some() {
            self.clock.owed.add(outage, true);
        }
    }

    /// The last change took this long to store. Nobody could see it or move meanwhile.
    pub fn note_commit(&mut self, from: Timestamp, until: Timestamp) {
        if until.since(from) > SLOW_COMMIT {
            self.restart_short_turn(until);
            self.note_outage(Outage { from, until });
        } else if self.header.terms.time_control.is_bank() && self.counts_outages_since().is_some()
        {
            self.clock.owed.add(Outage { from, until }, false);
        }
    }

    pub fn has_unlogged_outage(&self) -> bool {
        self.clock.owed.has_outage && self.check_log_has_room().is_ok()
    }

    /// Makes an entry of the outages that were noted, if there were any.
    pub fn log_outages(&mut self, now: Timestamp) -> Result<()> {
        let Some(seat) = self.turn().filter(|_| self.has_unlogged_outage()) else {
            return Ok(());
        };
        self.append(now, Actor::Server, Event::Outage(seat, self.clock.owed.total()))
    }
}
