//! Wall-clock time.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub use match_core::{DAY, HOUR, Timestamp};

/// Every time zone's days begin at a whole quarter of an hour.
pub const QUARTER: Duration = Duration::from_secs(15 * 60);

pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
