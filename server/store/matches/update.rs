//! What one match asks to have stored. All of it commits together, or none.

use match_core::Change;

use super::notices::Notices;
use crate::base::ids::Epoch;
use crate::base::time::Timestamp;
use crate::store::audit::AuditEntry;

/// A step of the match, and what only a server keeps beside it.
#[derive(Default)]
pub struct MatchUpdate {
    pub change: Change,
    pub alarm: Option<Alarm>,
    pub notices: Option<Box<Notices>>,
    /// If an administrator caused the change.
    pub audit_entry: Option<Box<AuditEntry>>,
    /// With several nodes: the claim that must still stand for this to be stored.
    pub epoch: Option<Epoch>,
    /// Whether that claim ends with this update.
    pub releases_claim: bool,
}

/// What must be remembered of a match's time while it is out of memory.
pub struct Alarm {
    pub wake_at: Option<Timestamp>,
    pub clock_reset_at: Timestamp,
    /// When each seat's occupant was last there, if anything depends on that.
    pub last_seen: Option<Vec<Timestamp>>,
}

impl MatchUpdate {
    /// Whether log entries are all that there is to store, as for a plain move.
    pub fn is_plain(&self) -> bool {
        let Self { change, alarm, notices, audit_entry, epoch: _, releases_claim } = self;
        change.is_plain()
            && alarm.is_none()
            && notices.is_none()
            && audit_entry.is_none()
            && !releases_claim
    }

    /// Whether the match's log is made whole with this. Replays read a finished match's without the
    /// journal, and a match that leaves memory stores only its alarm.
    pub(super) fn folds_log(&self) -> bool {
        let is_over = self.change.ending.is_some()
            || self.change.entries.iter().any(|entry| entry.event.follows_the_end());
        let leaves_memory = self.alarm.is_some() && self.change.entries.is_empty();
        is_over || leaves_memory || self.releases_claim
    }

    /// Whether its entries, if it has any, begin with this number.
    pub(super) fn begins_at(&self, number: u32) -> bool {
        self.change.entries.first().is_none_or(|entry| entry.number == number)
    }
}
