//! Challenges: tables at which seats are kept for the host's friends.

use game_core::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use crate::entry::{Actor, Event};
use crate::error::{MatchError, Result, require};
use crate::seats::{Occupant, Player, UserId};
use crate::state::{Match, Status};
use crate::time::Timestamp;

/// The only user who may take a seat.
#[derive(Serialize, ToSchema)]
pub struct KeptFor {
    user_id: String,
    nickname: String,
}

impl From<&Player> for KeptFor {
    fn from(player: &Player) -> Self {
        Self { user_id: player.public_id.clone(), nickname: player.nickname.clone() }
    }
}

impl Match {
    /// The friend who was challenged to this seat, whether they have taken it or not.
    pub(crate) fn challenged_at(&self, seat: Seat) -> Option<&Player> {
        self.header.challenged.iter().find(|(kept, _)| *kept == seat).map(|(_, friend)| friend)
    }

    pub(crate) fn seat_kept_for(&self, user: UserId) -> Option<Seat> {
        self.header.challenged.iter().find(|(_, friend)| friend.id == user).map(|&(seat, _)| seat)
    }

    /// Whom the seat waits for, or waited for in vain.
    pub(crate) fn kept_for(&self, seat: Seat) -> Option<KeptFor> {
        let is_open = self.seats[seat].occupant == Occupant::Open;
        self.challenged_at(seat).filter(|_| is_open).map(KeptFor::from)
    }

    /// An open seat that is kept for nobody.
    pub(crate) fn free_seat(&self) -> Option<Seat> {
        (0..self.seats.len()).find(|&seat| {
            self.seats[seat].occupant == Occupant::Open && self.challenged_at(seat).is_none()
        })
    }

    /// It calls the match off. A challenge that is off already needs no answer.
    pub(crate) fn decline_challenge(&mut self, user: UserId, now: Timestamp) -> Result<()> {
        let seat = self.seat_kept_for(user);
        let seat = seat.ok_or(MatchError::Forbidden("no seat here is kept for you"))?;
        require(self.table.is_none(), "not_waiting", "the match has begun")?;
        if self.status() == Status::Finished {
            return Ok(());
        }
        self.append(now, Actor::Player, Event::Abort(Some(seat)))
    }
}
