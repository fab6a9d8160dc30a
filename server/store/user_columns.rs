//! Every place in the database that holds something about a user, with what deletion does to it and
//! where their download shows it. The tests fail for a table or a column that is not accounted for.

use Download::{In, Withheld};
use Erasure::{Anonymous, Cascade, Clear, Delete, DeleteOnceSettled};

pub struct UserColumn {
    pub table: &'static str,
    /// The one that names the user, or the row of another table that does.
    pub column: &'static str,
    pub erasure: Erasure,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is a promise that the tests check"))]
    pub download: Download,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Erasure {
    /// The user's rows are deleted.
    Delete,
    /// The same, but only once their last match is settled, which needs them.
    DeleteOnceSettled,
    /// The rows stay, and this column of them is emptied.
    Clear(&'static str),
    /// The rows go with those of the table that they refer to.
    Cascade,
    /// The rows point at the emptied user, and so name nobody.
    Anonymous,
}

#[cfg_attr(not(test), expect(dead_code, reason = "it is a promise that the tests check"))]
pub enum Download {
    /// The field of the download.
    In(&'static str),
    /// Why the user is not given it.
    Withheld(&'static str),
}

const fn column(
    table: &'static str,
    column: &'static str,
    erasure: Erasure,
    download: Download,
) -> UserColumn {
    UserColumn { table, column, erasure, download }
}

pub const USER_COLUMNS: &[UserColumn] = &[
    column("users", "id", Anonymous, In("user")),
    column("child_modes", "user_id", Delete, In("child_mode")),
    column("sessions", "user_id", Delete, In("sessions")),
    column("refresh_tokens", "session_id", Cascade, Withheld("hashes of secrets")),
    column("password_resets", "user_id", Delete, Withheld("hashes of secrets")),
    column("user_activity", "user_id", Anonymous, In("activity")),
    column("records", "user_id", DeleteOnceSettled, In("records")),
    column("ratings", "user_id", DeleteOnceSettled, In("records")),
    column("progress", "user_id", DeleteOnceSettled, In("progress")),
    column("collections", "user_id", DeleteOnceSettled, In("deck")),
    column("won_cards", "user_id", Cascade, In("won_cards")),
    column("blocks", "user_id", Delete, In("blocks")),
    column("blocks", "blocked_id", Delete, Withheld("only a block's maker knows of it")),
    column("friendships", "user_id", Delete, In("friends")),
    column("friendships", "other_id", Delete, Withheld("it would show who declined them")),
    column("friend_settings", "user_id", Delete, In("friend_settings")),
    column("clubs", "id", Anonymous, In("clubs")),
    column("club_members", "user_id", Delete, In("clubs")),
    column("club_log", "user_id", Anonymous, In("club_log")),
    column("club_log", "leader_id", Anonymous, Withheld("it is about other users")),
    column("tournaments", "organiser_id", Anonymous, In("tournaments")),
    column("tournament_entrants", "user_id", Anonymous, In("tournaments")),
    column("tournament_seats", "user_id", Anonymous, In("tournament_results")),
    column("notifications", "user_id", Delete, In("notifications")),
    column("notifications", "sender_id", Clear("sender_id"), Withheld("it is another's inbox")),
    column("push_subscriptions", "user_id", Delete, In("push_subscriptions")),
    column("push_deliveries", "notification_id", Cascade, In("notifications")),
    column("matches", "created_by", Anonymous, In("matches")),
    column("match_seats", "user_id", Anonymous, In("matches")),
    column("challenges", "challenger_id", Anonymous, In("challenges")),
    column("challenges", "user_id", Anonymous, In("challenges")),
    column("scores", "user_id", DeleteOnceSettled, In("scores")),
    column("scores", "other_id", DeleteOnceSettled, In("scores")),
    column("match_entries", "match_id", Anonymous, In("matches")),
    column("match_logs", "match_id", Anonymous, In("matches")),
    column("journal_rows", "packed", Anonymous, In("matches")),
    column("rating_changes", "user_id", Anonymous, In("rating_changes")),
    column("reviews", "match_id", Anonymous, In("reviews")),
    column("queue_tickets", "user_id", Delete, In("queue")),
    column("queue_leavers", "user_id", DeleteOnceSettled, In("left_matches")),
    column("feedback", "user_id", Delete, In("feedback")),
    column("reports", "reporter_id", Clear("reporter_id"), In("reports")),
    column("reports", "user_id", Delete, Withheld("it would show who reported them")),
    // The detail may hold their nicknames.
    column("audit_log", "user_id", Clear("detail"), In("moderation")),
    column("audit_log", "admin_id", Anonymous, Withheld("it is about other users")),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::platform::db::{self, Db, TestDatabase, sql};
    use crate::store::archive::tables::{DERIVED_TABLES, TABLES};

    /// Digests hold internal ids, as `user_activity` does, from which they are made.
    const NOT_PERSONAL: &[&str] = &[
        "secrets",
        "site_settings",
        "digests",
        "gauges",
        "nodes",
        "claims",
        "journals",
        "uptimes",
    ];

    /// Each is a table, its column, the table that it refers to, and what a deletion there does.
    async fn foreign_keys(db: &Db) -> Vec<(String, String, String, String)> {
        let query = match db {
            Db::Sqlite { .. } => sql("SELECT t.name, k.`from`, k.`table`, k.on_delete")
                .push("FROM sqlite_schema t, pragma_foreign_key_list(t.name) k"),
            Db::MySql(_) => sql("SELECT CAST(k.TABLE_NAME AS CHAR), CAST(k.COLUMN_NAME AS CHAR),")
                .push("CAST(k.REFERENCED_TABLE_NAME AS CHAR), CAST(r.DELETE_RULE AS CHAR)")
                .push("FROM information_schema.KEY_COLUMN_USAGE k")
                .push("JOIN information_schema.REFERENTIAL_CONSTRAINTS r")
                .push("USING (CONSTRAINT_SCHEMA, CONSTRAINT_NAME)")
                .push("WHERE k.CONSTRAINT_SCHEMA = DATABASE()"),
        };
        query.all(db).await.unwrap()
    }

    fn find(table: &str, column: &str) -> Option<&'static UserColumn> {
        USER_COLUMNS.iter().find(|it| (it.table, it.column) == (table, column))
    }

    /// Another test holds these lists to the database.
    #[test]
    fn every_table_is_listed_here_or_holds_nothing_personal() {
        let listed = USER_COLUMNS.iter().map(|it| it.table).chain(NOT_PERSONAL.iter().copied());
        let all = TABLES.iter().chain(DERIVED_TABLES).copied();
        assert_eq!(listed.collect::<BTreeSet<_>>(), all.collect());
    }

    #[tokio::test]
    async fn every_column_that_names_a_user_is_listed_and_each_cascade_is_real() {
        let database = TestDatabase::create().await;
        let keys = foreign_keys(&db::open(&database.url().parse().unwrap()).await.unwrap()).await;
        let to_users: Vec<_> = keys.iter().filter(|(_, _, parent, _)| parent == "users").collect();
        assert!(to_users.len() > 15);
        for (table, column, ..) in to_users {
            assert!(find(table, column).is_some(), "{table}.{column} is not in USER_COLUMNS");
        }
        for listed in USER_COLUMNS.iter().filter(|it| it.erasure == Cascade) {
            let is_deleted = |table: &str| {
                let mut columns = USER_COLUMNS.iter().filter(|it| it.table == table);
                columns.any(|it| matches!(it.erasure, Delete | DeleteOnceSettled))
            };
            let cascades = keys.iter().any(|(table, column, parent, rule)| {
                let is_this = (listed.table, listed.column) == (table, column);
                is_this && rule == "CASCADE" && is_deleted(parent)
            });
            assert!(cascades, "nothing deletes the rows of {}", listed.table);
        }
    }
}
