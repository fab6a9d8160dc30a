//! The tables that an export holds, and those that it leaves out.

/// Each refers only to tables before it.
pub const TABLES: &[&str] = &[
    "secrets",
    "site_settings",
    "users",
    "child_modes",
    "sessions",
    "refresh_tokens",
    "password_resets",
    "user_activity",
    "records",
    "ratings",
    "progress",
    "collections",
    "won_cards",
    "blocks",
    "friendships",
    "friend_settings",
    "clubs",
    "club_members",
    "club_log",
    "matches",
    "match_seats",
    "challenges",
    "scores",
    "tournaments",
    "tournament_entrants",
    "tournament_seats",
    "match_entries",
    "match_logs",
    "journals",
    "journal_rows",
    "uptimes",
    "rating_changes",
    "reviews",
    "queue_tickets",
    "queue_leavers",
    "notifications",
    "push_subscriptions",
    "push_deliveries",
    "feedback",
    "reports",
    "audit_log",
];

/// The server works these out again.
pub const DERIVED_TABLES: &[&str] = &["digests", "gauges", "nodes", "claims"];

/// A server that was started and never used has left rows only in these.
pub const FILLED_AT_START: &[&str] = &["secrets", "journals", "uptimes"];

pub fn is_ours(table: &str) -> bool {
    TABLES.contains(&table) || DERIVED_TABLES.contains(&table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::db::{self, Bulk, TestDatabase};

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
