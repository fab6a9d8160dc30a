//! `ambush export` and `ambush import`: a whole site as one file, whichever database it is in.
//!
//! A file holds the tables as they were at one schema. An import builds that schema, fills it, and
//! then migrates as an upgrade does, so every later release opens it.

mod export;
mod format;
mod import;
#[path = "../../cli/progress.rs"]
mod progress;

pub use self::export::run as export;
pub use self::import::run as import;

/// Each refers only to tables before it.
const TABLES: &[&str] = &[
    "secrets",
    "users",
    "sessions",
    "refresh_tokens",
    "password_resets",
    "user_activity",
    "records",
    "ratings",
    "collections",
    "won_cards",
    "blocks",
    "matches",
    "match_seats",
    "match_entries",
    "rating_changes",
    "reviews",
    "queue_tickets",
    "feedback",
    "reports",
    "audit_log",
];

/// The server works these out again.
const DERIVED_TABLES: &[&str] = &["digests", "gauges", "nodes", "claims"];

type Failure = Box<dyn std::error::Error>;

fn is_ours(table: &str) -> bool {
    TABLES.contains(&table) || DERIVED_TABLES.contains(&table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{self, Bulk};
    use crate::test_database::TestDatabase;

    #[tokio::test]
    async fn no_table_is_forgotten() {
        let database = TestDatabase::create().await;
        let location = database.url().parse().unwrap();
        let mut bulk = Bulk::connect(&location).await.unwrap();
        bulk.migrate(&location, db::newest_schema()).await.unwrap();
        let (mut found, mut listed) =
            (bulk.tables().await.unwrap(), [TABLES, DERIVED_TABLES].concat());
        found.sort_unstable();
        listed.sort_unstable();
        assert_eq!(found, listed);
    }
}
