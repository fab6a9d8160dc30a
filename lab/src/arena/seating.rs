//! Who sits where in one game, and what its outcome means for the first bot.

use game_core::{Outcome, Seat};

use crate::score::GameResult;

/// One bot, 0 for the first or 1 for the second, in one seat against the other in all the rest.
#[derive(Clone, Copy)]
pub struct Seating {
    lone_bot: usize,
    seat: Seat,
}

impl Seating {
    /// With more than two seats, being alone is not like being many, so both bots take turns at it.
    pub fn all(seats: usize) -> Vec<Self> {
        let lone_bots = if seats == 2 { 0..1 } else { 0..2 };
        lone_bots.flat_map(|lone_bot| (0..seats).map(move |seat| Self { lone_bot, seat })).collect()
    }

    pub fn bot_at(self, seat: Seat) -> usize {
        if seat == self.seat { self.lone_bot } else { 1 - self.lone_bot }
    }

    /// The first bot's result and points. Where it is the many, it wins when the lone bot loses.
    pub fn result_for_first(self, outcome: &Outcome) -> (GameResult, i64) {
        let is_alone = self.lone_bot == 0;
        let result = match &outcome.winners {
            winners if winners.is_empty() => GameResult::Drawn,
            winners if winners.contains(&self.seat) == is_alone => GameResult::Won,
            _ => GameResult::Lost,
        };
        (result, if is_alone { outcome.scores[self.seat] } else { -outcome.scores[self.seat] })
    }
}
