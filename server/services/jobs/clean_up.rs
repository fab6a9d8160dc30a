//! Removing what has expired: sessions, reset links, and guests who never came back.

use std::time::Duration;

use super::{User, UserId, erasure, reset_links, sessions, users};
use crate::app::App;
use crate::db::Sql;
use crate::hub::Share;
use crate::timestamp::{HOUR, Timestamp};

const GUESTS_AT_ONCE: usize = 100;
/// On SQLite, each deletion holds up every match's moves.
const BETWEEN_GUESTS: Duration = Duration::from_millis(10);

pub async fn run(app: App, guests_stay: Duration) {
    loop {
        if app.hub.share().is_some_and(Share::is_first)
            && let Err(error) = clean_up(&app, Timestamp::now() - guests_stay).await
        {
            tracing::warn!(%error, "cannot remove expired sessions and guests");
        }
        tokio::time::sleep(HOUR).await;
    }
}

async fn clean_up(app: &App, away_since: Timestamp) -> sqlx::Result<()> {
    sessions::delete_expired(&app.db).await?;
    reset_links::delete_expired(&app.db).await?;
    let mut after = UserId(0);
    loop {
        let next = absent_guests(away_since).push("AND u.id > ? ORDER BY u.id LIMIT ?");
        let guests: Vec<User> = next.bind(after).bind(GUESTS_AT_ONCE).all(&app.db).await?;
        let Some(last) = guests.last() else {
            return Ok(());
        };
        after = last.id;
        for guest in &guests {
            let mut tx = app.db.begin().await?;
            let still_absent = absent_guests(away_since).push("AND u.id = ?").bind(guest.id);
            if let Some(guest) = still_absent.for_update().optional(&mut tx).await? {
                erasure::erase(app, tx, &guest).await?;
                tokio::time::sleep(BETWEEN_GUESTS).await;
            }
        }
        tracing::info!(guests = guests.len(), "deleted guests who never came back");
    }
}

fn absent_guests(since: Timestamp) -> Sql {
    users::select()
        .push("WHERE u.registered_at IS NULL AND u.deleted_at IS NULL AND u.created_at < ?")
        .push("AND NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = u.id AND last_used_at >= ?)")
        // An access token may be set to outlast this, and using it leaves the session untouched.
        .push(
            "AND NOT EXISTS (SELECT 1 FROM user_activity WHERE user_id = u.id AND quarter_at >= ?)",
        )
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats s JOIN matches m ON m.id = s.match_id")
        .push("WHERE s.user_id = u.id AND m.status <> 'finished')")
        .bind(since)
        .bind(since)
        .bind(since)
}
