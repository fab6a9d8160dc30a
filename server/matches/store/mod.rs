//! Matches in the database.

mod read;
mod seats;
mod write;

pub use self::read::{
    LoadError, SeatRow, Stored, brought_to, due_for_waking, id_for_code, load, row_of, seats_of,
    wait_for_writes,
};
pub use self::seats::SeatingError;
pub use self::write::{Failure, Idempotency, commit, insert, wake_all_that_were_in_memory};
use crate::db::Param;

/// A match's internal id. It is sequential, so that new entries land together on the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct MatchId(pub i64);

impl From<MatchId> for Param {
    fn from(id: MatchId) -> Self {
        Self::Integer(id.0)
    }
}
