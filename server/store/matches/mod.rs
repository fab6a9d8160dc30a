//! Matches in the database.

mod alarms;
mod claims;
mod read;
mod seats;
mod write;

use serde::{Deserialize, Serialize};

pub use self::alarms::{AT_ONCE, due_for_waking, wake_the_unclaimed, wake_those_claimed_by};
pub use self::claims::{Claim, claim};
pub use self::read::{
    LoadError, SeatRow, Stored, brought_to, id_for_code, load, row_of, seats_of, wait_for_writes,
};
pub use self::seats::SeatingError;
pub use self::write::{Failure, Idempotency, commit, insert};
use crate::db::Param;

/// A match's internal id. It is sequential, so that new entries land together on the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct MatchId(pub i64);

impl From<MatchId> for Param {
    fn from(id: MatchId) -> Self {
        Self::Integer(id.0)
    }
}
