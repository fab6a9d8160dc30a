//! The clock: the time left in the turn, and in each seat's bank.

use std::time::Duration;

use game_core::Seat;

use crate::header::Terms;
use crate::outages::Owed;
use crate::time::Timestamp;
use crate::time_control::TimeControl;

/// The host may be away sending the link when the match begins.
const FIRST_TURN: Duration = Duration::from_secs(120);
/// People who choose a clock faster than this mean it.
const GRACE_FROM: Duration = Duration::from_secs(15);
/// If a longer turn started over after each restart, an absent player might never run out of time.
const LONGEST_RESTARTED_TURN: Duration = Duration::from_secs(5 * 60);
/// So much of each turn costs a bank nothing. It is for the position to reach the player, and for
/// their move to come back.
const NETWORK_ALLOWANCE: Duration = Duration::from_millis(200);
/// Someone who plays on with an empty bank could otherwise never move again.
const TURN_AFTER_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub enum TurnKind {
    Usual,
    /// Its player may not be at the screen yet. It is long, and costs a bank nothing.
    Grace,
    /// A bot takes it, so it costs a bank nothing.
    Bot,
    /// Its player has run out of time before.
    AfterTimeout,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    /// Whether an outage gives a whole new turn, and not its own length.
    starts_over: bool,
    /// By seat, as this turn began. It is empty without a bank.
    banks: Vec<Duration>,
    /// The seat whose bank pays for this turn.
    charged: Option<Seat>,
    this_turn: Duration,
    /// When this turn began or was last resumed, and the time that it had left then.
    running_since: Timestamp,
    left: Duration,
    /// What the log has given back since then.
    credited: Duration,
    pub owed: Owed,
    paused: bool,
    reset_at: Timestamp,
}

impl Clock {
    pub fn new(terms: &Terms, seats: usize) -> Self {
        let control = terms.time_control;
        Self {
            control,
            starts_over: !terms.counts_outages(),
            banks: vec![control.length(); if control.is_bank() { seats } else { 0 }],
            charged: None,
            this_turn: Duration::ZERO,
            running_since: Timestamp::default(),
            left: Duration::ZERO,
            credited: Duration::ZERO,
            owed: Owed::default(),
            paused: false,
            reset_at: Timestamp::default(),
        }
    }

    pub fn start_turn(&mut self, at: Timestamp, seat: Seat, kind: TurnKind) {
        let (length, bank) = (self.control.length(), self.banks.get(seat).copied());
        let has_grace = kind == TurnKind::Grace && length >= GRACE_FROM;
        let least = match kind {
            _ if has_grace => FIRST_TURN,
            TurnKind::AfterTimeout => TURN_AFTER_TIMEOUT.min(length),
            _ => Duration::ZERO,
        };
        self.this_turn = bank.unwrap_or(length).max(least);
        self.charged = (bank.is_some() && !has_grace && kind != TurnKind::Bot).then_some(seat);
        self.left = self.this_turn;
        self.run_from(at);
    }

    /// Takes the time that the turn has used out of its seat's bank.
    pub fn end_turn(&mut self, at: Timestamp) {
        if let Some(seat) = self.charged {
            self.banks[seat] = self.bank(seat, at).unwrap_or_default();
        }
        self.charged = None;
        self.owed.settle(at);
    }

    pub fn add_increment(&mut self, seat: Seat) {
        if let TimeControl::Bank { increment, .. } = self.control {
            self.banks[seat] += Duration::from_secs(increment.into());
        }
    }

    /// `left` is what the log says. A bank works it out, as a replay does not show it.
    pub fn pause(&mut self, at: Timestamp, left: Option<Duration>) {
        let left = if self.control.is_bank() { self.remaining(at) } else { left };
        (self.paused, self.left) = (true, left.unwrap_or_default());
        self.owed.settle(at);
    }

    pub fn resume(&mut self, at: Timestamp) {
        self.paused = false;
        self.run_from(at);
    }

    fn run_from(&mut self, at: Timestamp) {
        (self.running_since, self.credited) = (at, Duration::ZERO);
        self.owed.settle(at);
    }

    /// An entry at this time gives back all that was owed.
    pub fn credit(&mut self, at: Timestamp, time: Duration) {
        self.credited = (self.credited + time).min(at.since(self.running_since));
        self.owed.settle(at);
    }

    /// The server could not take a move until `at`, so a short turn that was running starts over.
    pub fn reset(&mut self, at: Timestamp) {
        self.reset_at = self.reset_at.max(at);
    }

    /// Moves whichever of its times lie after `latest` back to `instead`.
    pub fn correct_future_times(&mut self, latest: Timestamp, instead: Timestamp) {
        for time in [&mut self.running_since, &mut self.reset_at, &mut self.owed.since] {
            if *time > latest {
                *time = instead;
            }
        }
    }

    pub fn reset_at(&self) -> Timestamp {
        self.reset_at
    }

    pub fn starts_over(&self) -> bool {
        self.starts_over
    }

    pub fn is_charging(&self) -> bool {
        self.charged.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn running_since(&self) -> Timestamp {
        self.running_since
    }

    /// When the turn runs out, unless there is no clock or it is paused.
    pub fn deadline(&self) -> Option<Timestamp> {
        if self.control == TimeControl::NONE || self.paused {
            return None;
        }
        if self.starts_over && self.reset_at > self.running_since {
            return Some(self.reset_at + self.this_turn);
        }
        let allowance = if self.control.is_bank() { NETWORK_ALLOWANCE } else { Duration::ZERO };
        Some(self.running_since + (self.left + self.credited + self.owed.total() + allowance))
    }

    /// The time left in the turn, unless there is no clock.
    pub fn remaining(&self, now: Timestamp) -> Option<Duration> {
        let left = self.deadline().map_or(self.left, |deadline| deadline.since(now));
        // The allowance is not shown, or the player would use it up before the network could.
        let left = if self.control.is_bank() { left.min(self.left) } else { left };
        (self.control != TimeControl::NONE).then_some(left)
    }

    /// What is in the seat's bank, if there are banks.
    pub fn bank(&self, seat: Seat, now: Timestamp) -> Option<Duration> {
        let bank = *self.banks.get(seat)?;
        if self.charged != Some(seat) {
            return Some(bank);
        }
        Some(bank.saturating_sub(self.this_turn.saturating_sub(self.remaining(now)?)))
    }
}

impl Terms {
    /// Whether an outage gives back its own length. On a device, any turn of fixed length starts over.
    pub fn counts_outages(&self) -> bool {
        let control = self.time_control;
        control.is_bank() || (!self.offline && control.length() > LONGEST_RESTARTED_TURN)
    }
}
