//! Guests who have not been seen for a long time, and are in no unfinished match or challenge.

use super::users::{self, User};
use crate::base::ids::UserId;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Sql, Tx};

/// By id, beginning after the id `after`.
pub async fn list(
    db: &Db,
    since: Timestamp,
    after: UserId,
    limit: usize,
) -> sqlx::Result<Vec<User>> {
    select(since).push("AND u.id > ? ORDER BY u.id LIMIT ?").bind(after).bind(limit).all(db).await
}

/// Locks the guest, unless they have come back meanwhile.
pub async fn lock(tx: &mut Tx, since: Timestamp, id: UserId) -> sqlx::Result<Option<User>> {
    select(since).push("AND u.id = ?").bind(id).for_update().optional(tx).await
}

fn select(since: Timestamp) -> Sql {
    users::select()
        .push("WHERE u.registered_at IS NULL AND u.deleted_at IS NULL AND u.created_at < ?")
        .push("AND NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = u.id AND last_used_at >= ?)")
        // An access token may be set to outlast this, and using it leaves the session untouched.
        .push(
            "AND NOT EXISTS (SELECT 1 FROM user_activity WHERE user_id = u.id AND quarter_at >= ?)",
        )
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats s JOIN matches m ON m.id = s.match_id")
        .push("WHERE s.user_id = u.id AND s.points IS NULL AND m.status <> 'finished')")
        .push("AND NOT EXISTS (SELECT 1 FROM challenges WHERE user_id = u.id AND is_open = TRUE)")
        .bind(since)
        .bind(since)
        .bind(since)
}
