//! Playing again at the same table.

use std::time::Duration;

use game_core::{EndReason, Seat};

use crate::create::{NewMatch, Origin};
use crate::entry::{Actor, Event};
use crate::error::Result;
use crate::header::{FreshIds, Header, Terms};
use crate::state::{Match, SeatState};
use crate::time::Timestamp;

/// With cards at stake, a rematch must not begin long after one of the players has gone.
const STAKED_WISH_LASTS: Duration = Duration::from_secs(5 * 60);

impl Match {
    pub(crate) fn wish_rematch(&mut self, seat: Seat, at: Timestamp) {
        let (user, has_stakes) = (self.user_at(seat), self.header.terms.setup.has_stakes());
        for seat in &mut self.seats {
            if seat.occupant.user() == user {
                seat.wished_rematch_at = Some(at);
            }
            seat.wished_rematch_at
                .take_if(|then| has_stakes && at.since(*then) > STAKED_WISH_LASTS);
        }
    }

    /// Whether every person has asked, and the rematch is still to be created.
    pub(crate) fn is_rematch_due(&self) -> bool {
        let is_willing =
            |seat: &SeatState| seat.wished_rematch_at.is_some() || seat.occupant.bot().is_some();
        self.next_match.is_none() && self.seats.iter().all(is_willing)
    }

    pub(crate) fn arrange_rematch(
        &mut self,
        now: Timestamp,
        fresh_ids: impl FnOnce() -> FreshIds,
    ) -> Result<()> {
        if !self.is_rematch_due() {
            return Ok(());
        }
        let terms = Terms { rated: false, queued: false, ..self.header.terms.clone() };
        let mut header = Header::new(terms, fresh_ids(), now);
        self.append(now, Actor::Server, Event::NextMatch(header.public_id.clone()))?;
        let mut seats: Vec<_> = self.seats.iter().map(|seat| seat.occupant.clone()).collect();
        header.carried_points = (0..seats.len()).map(|seat| self.total(seat)).collect();
        // People take turns to start. Against a bot, a player keeps the side that they chose.
        let are_all_people = seats.iter().all(|seat| seat.bot().is_none());
        if are_all_people && header.terms.setup.game().info().first_seat_starts {
            seats.rotate_left(1);
            header.carried_points.rotate_left(1);
        }
        self.unsaved.next_match = Some(NewMatch { header, seats, origin: Origin::Rematch }.into());
        Ok(())
    }

    /// The seat's points at this table: those of earlier matches, and this one's once it is over.
    pub(crate) fn total(&self, seat: Seat) -> i64 {
        let counted = self.outcome.as_ref().filter(|outcome| outcome.reason != EndReason::Aborted);
        let carried = self.header.carried_points.get(seat).copied().unwrap_or(0);
        carried + counted.map_or(0, |outcome| outcome.scores[seat])
    }
}
