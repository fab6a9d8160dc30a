//! What one match asks to have stored. All of it commits together, or none.

use match_core::Change;

use crate::base::ids::Epoch;
use crate::base::time::Timestamp;
use crate::store::audit::AuditEntry;

/// A step of the match, and what only a server keeps beside it.
#[derive(Default)]
pub struct MatchUpdate {
    pub change: Change,
    pub alarm: Option<Alarm>,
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
        let Self { change, alarm, audit_entry, epoch: _, releases_claim } = self;
        change.is_plain() && alarm.is_none() && audit_entry.is_none() && !releases_claim
    }
}
