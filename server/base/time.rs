//! Wall-clock time.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub use match_core::{DAY, HOUR, Timestamp};

/// Every time zone's days begin at a whole quarter of an hour.
pub const QUARTER: Duration = Duration::from_secs(15 * 60);

pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// Whether a stored time lies so far ahead that only a fast clock can have noted it.
pub fn is_ahead(stored: Timestamp, now: Timestamp) -> bool {
    stored.since(now) > Duration::from_secs(60)
}

/// What is left of a `wait` that began at `start`. Nothing is, if a fast clock noted that.
pub fn left_of(wait: Duration, start: Timestamp, now: Timestamp) -> Duration {
    if is_ahead(start, now) { Duration::ZERO } else { (start + wait).since(now) }
}
