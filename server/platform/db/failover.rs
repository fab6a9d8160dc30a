//! After a failover, the old primary may stay up as a read-only replica. Its connections still
//! answer, so the pools would keep them for ever. New ones reach the new primary.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::errors::mysql_number;

pub const IS_READ_ONLY: &str = "SELECT @@read_only OR @@innodb_read_only";
/// The server runs read-only, the transaction is read-only, or the engine is.
const READ_ONLY: [u16; 3] = [1290, 1792, 1836];
/// While no primary is to be had, connections are replaced no more often than this.
const REPLACE_EVERY: Duration = Duration::from_millis(500);

/// A process has one database, however many pools lead to it.
static FOUND_READ_ONLY_AT: Mutex<Option<Instant>> = Mutex::new(None);

pub fn note_error(error: &sqlx::Error) {
    if mysql_number(error).is_some_and(|number| READ_ONLY.contains(&number)) {
        note_read_only();
    }
}

pub fn note_read_only() {
    let mut found_at = FOUND_READ_ONLY_AT.lock();
    if found_at.is_none_or(|at| at.elapsed() > REPLACE_EVERY) {
        tracing::warn!("MySQL is read-only, so every connection to it is replaced");
        *found_at = Some(Instant::now());
    }
}

pub fn may_lead_to_old_primary(connection_age: Duration) -> bool {
    FOUND_READ_ONLY_AT.lock().is_some_and(|at| at.elapsed() < connection_age)
}
