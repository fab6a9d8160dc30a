//! Matches against the ladder, and the stars that they earn.

use game_core::{Level, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entry::{Actor, Event};
use crate::error::{Result, require};
use crate::schemas;
use crate::seats::UserId;
use crate::state::Match;
use crate::time::Timestamp;

/// What a win with no help earns. Any other win earns one.
pub const MOST_STARS: u8 = 3;

/// How a match of one person against rungs of the ladder stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct LadderStatus {
    /// The weakest rung at the table.
    #[schema(value_type = schemas::BotLevel)]
    pub level: Level,
    /// Whether the person has had a hint, an undo or a move by auto-play.
    pub aided: bool,
    /// 0 until the person has won. Then 1 if they were aided, and otherwise 3.
    pub stars: u8,
}

impl Match {
    /// `None` unless one seat is a person's and each other is a rung's.
    pub(crate) fn ladder_status(&self) -> Option<LadderStatus> {
        let rungs = || {
            self.seats.iter().filter_map(|it| it.occupant.bot()).filter(|it| it.rung().is_some())
        };
        let level = rungs().min().filter(|_| rungs().count() + 1 == self.seats.len())?;
        let seat = self.seats.iter().position(|seat| seat.occupant.user().is_some())?;
        let is_winner = self.outcome.as_ref().is_some_and(|it| it.winners.contains(&seat));
        let stars = match (is_winner && !self.has_resigned(seat), self.is_aided) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => MOST_STARS,
        };
        Some(LadderStatus { level, aided: self.is_aided, stars })
    }

    /// Call it, and store the change, before `user` is shown a hint. Only the first in a match
    /// against the ladder is logged, as no other changes anything.
    pub fn note_hint(&mut self, user: UserId, now: Timestamp) -> Result<()> {
        let seat = self.seat_for_hint(user)?;
        if self.check_hint_matters(seat).is_err() {
            return Ok(());
        }
        self.append(now, Actor::Player, Event::Hint(seat))
    }

    pub(crate) fn check_hint_matters(&self, seat: Seat) -> Result<()> {
        let is_unaided = self.ladder_status().is_some_and(|ladder| !ladder.aided);
        let holds = is_unaided && self.allows_hints(seat);
        require(holds, "no_hint", "only the first help against the ladder is logged")
    }
}
