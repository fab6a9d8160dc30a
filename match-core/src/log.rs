//! A match is its log. Everything else about it is worked out from that.

use crate::entry::Entry;
use crate::error::{MatchError, Result};
use crate::header::Header;
use crate::seats::Occupant;
use crate::state::Match;

/// All that is stored of a match.
#[derive(Clone)]
pub struct Log {
    pub header: Header,
    /// As they are now, since entries name no users.
    pub seats: Vec<Occupant>,
    pub entries: Vec<Entry>,
}

impl Match {
    /// Rebuilds a match from a log that this program wrote. The entries are not judged again, so
    /// that a later release may allow less and still open what an earlier one stored.
    pub fn from_log(log: Log) -> Result<Self> {
        Self::from_log_visiting(log, |_, _| Ok(()))
    }

    /// As [`Match::from_log`], showing `visit` each entry with the state that it led to.
    pub(crate) fn from_log_visiting(
        log: Log,
        mut visit: impl FnMut(&Self, Entry) -> Result<()>,
    ) -> Result<Self> {
        let mut state = Self::new(log.header, log.seats);
        for entry in log.entries {
            let (number, kind) = (entry.number, entry.event.kind());
            let damaged =
                |cause| MatchError::inconsistent(format!("entry {number}, {kind}: {cause}"));
            state.apply(&entry).map_err(damaged)?;
            visit(&state, entry)?;
        }
        Ok(state)
    }

    /// Takes the next entry, if the match allows it. Every new entry passes here, and so must each
    /// entry of a log that comes from outside.
    pub fn check_and_apply(&mut self, entry: &Entry) -> Result<()> {
        self.check_allowed(entry.by, &entry.event)?;
        self.apply(entry)
    }
}
