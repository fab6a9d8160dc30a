//! Auto-play: the `easy` bot takes a person's turns, in the games that have it.

use game_core::Seat;

use crate::entry::{Actor, Entry, Event};
use crate::state::Match;

/// After a timeout the bot takes so many times its usual delay, so that the player can come back
/// before the hand is played out.
const DELAY_FACTOR_AFTER_TIMEOUT: u32 = 5;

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
    pub fn delay_factor(self) -> u32 {
        if self == Self::TimedOut { DELAY_FACTOR_AFTER_TIMEOUT } else { 1 }
    }
}

impl Match {
    /// Hands a seat over or back, if `entry` does.
    pub(crate) fn apply_to_autoplay(&mut self, entry: &Entry) {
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

    pub(crate) fn has_resigned(&self, seat: Seat) -> bool {
        self.seats[seat].autoplay == Some(Autoplay::Resigned)
    }
}
