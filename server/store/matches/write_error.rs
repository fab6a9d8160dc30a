//! Why the updates of a group were not stored.

use crate::base::ids::MatchId;
use crate::base::problem::Problem;
use crate::platform::db;

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The database turned a statement down, so nothing was stored. One match may be to blame.
    #[error("refused: {0}")]
    Refused(sqlx::Error),
    /// The database was out of reach. The updates may or may not be stored.
    #[error("outcome unknown: {0}")]
    Unknown(sqlx::Error),
    /// This match's update would seat someone who cannot sit down, or comes from a copy that is
    /// stale, so nothing was stored.
    #[error("declined: {1}")]
    Declined(MatchId, Problem),
}

impl WriteError {
    /// Whether the database is to blame, and not the updates.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused(error) => db::is_temporary(error),
            Self::Unknown(_) => true,
            Self::Declined(..) => false,
        }
    }
}

/// For a statement before the commit.
impl From<sqlx::Error> for WriteError {
    fn from(error: sqlx::Error) -> Self {
        if error.as_database_error().is_none() && db::is_temporary(&error) {
            Self::Unknown(error)
        } else {
            Self::Refused(error)
        }
    }
}
