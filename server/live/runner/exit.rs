//! Why a match's task stops serving the copy that it has.

use match_core::MatchError;

use super::writer::CommitError;
use crate::base::problem::Problem;

pub enum Exit {
    /// The match has left memory, or the server is stopping.
    Done,
    /// Memory may be ahead of the log, so the match must be loaded again.
    Reload,
    /// The store declined a request that memory had taken. That is no fault, but the way back is
    /// to load the match again.
    Declined(Problem),
    /// Who has the match must be looked up again.
    Moved,
}

impl From<CommitError> for Exit {
    fn from(error: CommitError) -> Self {
        match error {
            CommitError::Unconfirmed => Self::Reload,
            CommitError::Declined(problem) => Self::Declined(problem),
        }
    }
}

/// A step that the match had called for itself has failed.
impl From<Problem> for Exit {
    fn from(problem: Problem) -> Self {
        tracing::error!(%problem, "a match could not take its next step");
        Self::Reload
    }
}

impl From<MatchError> for Exit {
    fn from(error: MatchError) -> Self {
        Problem::from(error).into()
    }
}
