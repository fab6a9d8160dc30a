//! Auto-play: the `easy` bot takes a person's turns, in the games that have it.

use game_core::Seat;

use super::commands::{not_in_this_game, require};
use super::{Actor, Entry, Event, Match};
use crate::problem::Result;

/// This bounds the log of a match whose players do nothing but switch auto-play on and off.
const MAX_SWITCHES_BETWEEN_MOVES: u32 = 100;
/// After a timeout the bot takes so many times its usual delay, so that the player can come back
/// before the hand is played out.
const PATIENCE_AFTER_TIMEOUT: u32 = 5;

/// Why a person's seat is with the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Autoplay {
    Asked,
    TimedOut,
    /// For good.
    Resigned,
}

impl Autoplay {
    /// How many times the usual delay the bot waits before it acts.
    pub fn patience(self) -> u32 {
        if self == Self::TimedOut { PATIENCE_AFTER_TIMEOUT } else { 1 }
    }
}

impl Match {
    /// Hands a seat over or back, if `entry` does. It is part of [`Match::apply`].
    pub(super) fn follow_autoplay(&mut self, entry: &Entry) {
        let (seat, autoplay) = match entry.event {
            _ if !self.header.terms.setup.has_autoplay() => return,
            Event::AutoplayOn(seat) => (seat, Some(Autoplay::Asked)),
            Event::Timeout(seat, _) => (seat, Some(Autoplay::TimedOut)),
            Event::Resign(seat) => (seat, Some(Autoplay::Resigned)),
            Event::AutoplayOff(seat) => (seat, None),
            Event::Action(seat, _) if entry.by == Actor::Player => (seat, None),
            _ => return,
        };
        self.seats[seat].autoplay = autoplay;
    }

    /// Someone who comes back in a turn that began without them gets all of it, but only once.
    pub(super) fn take_seat_back(&mut self, seat: Seat, entry: &Entry) {
        if self.turn() == Some(seat) && std::mem::take(&mut self.turn_began_in_autoplay) {
            self.clock.start_turn(entry.at, false);
        }
    }

    pub(super) fn has_resigned(&self, seat: Seat) -> bool {
        self.seats[seat].autoplay == Some(Autoplay::Resigned)
    }

    pub(super) fn check_not_resigned(&self, seat: Seat) -> Result<()> {
        require(!self.has_resigned(seat), "resigned", "you have resigned this match")
    }

    /// Switching to the present state is allowed, and does nothing.
    pub(super) fn permit_autoplay(&self, seat: Seat, turns_on: bool) -> Result<()> {
        if !self.header.terms.setup.has_autoplay() {
            return Err(not_in_this_game());
        }
        self.check_begun()?;
        // Only switching on is limited, so that nobody is locked out of their own seat.
        let has_room = self.seats[seat].autoplay_switches < MAX_SWITCHES_BETWEEN_MOVES;
        require(
            has_room || !turns_on,
            "too_many_switches",
            "wait for a move before switching again",
        )
    }
}
