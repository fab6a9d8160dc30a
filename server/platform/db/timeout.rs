//! Time limits, so that a silent database gives errors.

use std::time::Duration;

use super::failover;

/// The longest that anyone waits for one statement.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    // Every statement passes here.
    with_time_limit(STATEMENT_TIMEOUT, work).await.inspect_err(failover::note_error)
}

pub async fn with_time_limit<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let timed_out = || std::io::Error::new(std::io::ErrorKind::TimedOut, "no answer in time");
    tokio::time::timeout(limit, work).await.unwrap_or_else(|_| Err(timed_out().into()))
}
