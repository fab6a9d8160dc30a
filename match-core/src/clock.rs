//! The turn clock.

use std::time::Duration;

use crate::time::Timestamp;

/// The host may be away sending the link when the match begins.
const FIRST_TURN: Duration = Duration::from_secs(120);
/// People who choose a clock faster than this mean it.
const GRACE_FROM: Duration = Duration::from_secs(15);

#[derive(Debug, PartialEq, Eq)]
pub struct Clock {
    /// Zero for no clock.
    each_turn: Duration,
    this_turn: Duration,
    /// When this turn began or was last resumed, and the time that it had left then.
    running_since: Timestamp,
    left: Duration,
    paused: bool,
    reset_at: Timestamp,
}

impl Clock {
    pub fn new(turn_seconds: u32) -> Self {
        Self {
            each_turn: Duration::from_secs(turn_seconds.into()),
            this_turn: Duration::ZERO,
            running_since: Timestamp::default(),
            left: Duration::ZERO,
            paused: false,
            reset_at: Timestamp::default(),
        }
    }

    pub fn start_turn(&mut self, at: Timestamp, deserves_grace: bool) {
        self.this_turn = if deserves_grace && self.each_turn >= GRACE_FROM {
            self.each_turn.max(FIRST_TURN)
        } else {
            self.each_turn
        };
        self.running_since = at;
        self.left = self.this_turn;
    }

    pub fn pause(&mut self, left: Option<Duration>) {
        self.paused = true;
        self.left = left.unwrap_or_default();
    }

    pub fn resume(&mut self, at: Timestamp) {
        self.paused = false;
        self.running_since = at;
    }

    /// The server could not take a move until `at`, so a turn that was running then starts over.
    pub fn reset(&mut self, at: Timestamp) {
        self.reset_at = self.reset_at.max(at);
    }

    /// Moves whichever of its times lie after `latest` back to `instead`.
    pub fn correct(&mut self, latest: Timestamp, instead: Timestamp) {
        for time in [&mut self.running_since, &mut self.reset_at] {
            if *time > latest {
                *time = instead;
            }
        }
    }

    pub fn reset_at(&self) -> Timestamp {
        self.reset_at
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn running_since(&self) -> Timestamp {
        self.running_since
    }

    /// When the turn runs out, unless there is no clock or it is paused.
    pub fn deadline(&self) -> Option<Timestamp> {
        if self.each_turn.is_zero() || self.paused {
            None
        } else if self.reset_at > self.running_since {
            Some(self.reset_at + self.this_turn)
        } else {
            Some(self.running_since + self.left)
        }
    }

    /// The time left in the turn, unless there is no clock.
    pub fn remaining(&self, now: Timestamp) -> Option<Duration> {
        let left = self.deadline().map_or(self.left, |deadline| deadline.since(now));
        (!self.each_turn.is_zero()).then_some(left)
    }
}
