//! Proof that a user leads a club. Whatever a leader does goes through it.

use game_core::Seat;

use super::log::{ClubAction, LogEntry};
use super::rows::{self, Club, ClubRole};
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Code, Result};
use crate::platform::db::{Db, DbOrTx, Tx};
use crate::store::matches::club_games;

#[derive(Clone)]
pub struct Leadership {
    pub club: Club,
    pub leader: UserId,
}

impl Leadership {
    pub async fn of<'a>(on: impl Into<DbOrTx<'a>>, club: &str, user: UserId) -> Result<Self> {
        Self::check(rows::of_member(on, club, user).await?, user)
    }

    /// `club` was read for `user`.
    pub fn check(club: Club, user: UserId) -> Result<Self> {
        if club.role != ClubRole::Leader {
            let refusal = Code::Forbidden.because("this is for the club's leaders");
            return Err(refusal.with_reason("not_leader"));
        }
        Ok(Self { club, leader: user })
    }

    /// A transaction in which the club is locked, and the user still leads it.
    pub async fn begin(&self, db: &Db) -> Result<Tx> {
        let mut tx = rows::begin(db, self.club.id).await?;
        Self::of(&mut tx, &self.club.public_id, self.leader).await?;
        Ok(tx)
    }

    pub fn log(&self, action: ClubAction) -> LogEntry {
        LogEntry::new(self.club.id, self.leader, action)
    }
}

/// Whether this seat is that of a member of a club that `user` leads, in a game of that club.
pub async fn oversees(db: &Db, user: UserId, id: MatchId, seat: Seat) -> sqlx::Result<bool> {
    for club in rows::all_of(db, user).await? {
        if club.role == ClubRole::Leader
            && club_games::is_members_seat(db, club.id, id, seat).await?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
