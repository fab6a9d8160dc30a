//! Rebuilding a match from its log, without holding other matches up.

use match_core::{Log, Match, MatchError};

use crate::base::heavy_work;

/// A longer log is rebuilt on another thread.
const LONG_LOG: usize = 500;

pub async fn rebuild(log: Log) -> Result<Match, MatchError> {
    if log.entries.len() <= LONG_LOG {
        return Match::from_log(log);
    }
    let rebuilt = heavy_work::spawn(|| Match::from_log(log)).await;
    rebuilt.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()))
}
