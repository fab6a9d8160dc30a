//! The notifications that are still to be pushed, each to one device. Rows are added in the
//! transaction that stores the notification.

use super::subscriptions::PushPreferences;
use crate::base::ids::UserId;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, Sql, sql};
use crate::platform::push::DeviceKeys;

#[derive(sqlx::FromRow)]
pub struct Delivery {
    pub notification_id: i64,
    pub session_id: i64,
    due_at: Timestamp,
    /// Those that were begun.
    pub tries: i64,
    /// Empty if the subscription has gone.
    pub service: String,
}

#[derive(sqlx::FromRow)]
pub struct Recipient {
    pub user_id: UserId,
    pub endpoint: String,
    #[sqlx(flatten)]
    pub keys: DeviceKeys,
    #[sqlx(flatten)]
    pub preferences: PushPreferences,
}

/// The longest overdue first, without those for the services that are `busy`.
pub async fn due(db: &Db, busy: &[&str], limit: usize) -> sqlx::Result<Vec<Delivery>> {
    let mut select = sql("SELECT d.notification_id, d.session_id, d.due_at, d.tries,")
        .push("COALESCE(p.service, '') AS service FROM push_deliveries d")
        .push("LEFT JOIN push_subscriptions p ON p.session_id = d.session_id WHERE d.due_at <= ?")
        .bind(time::now());
    if !busy.is_empty() {
        select = select.push("AND COALESCE(p.service, '') NOT IN").list(busy.iter().copied());
    }
    select.push("ORDER BY d.due_at LIMIT ?").bind(limit).all(db).await
}

impl Delivery {
    /// `None` once the subscription or its session has ended, or the user is banned.
    pub async fn recipient(&self, db: &Db) -> sqlx::Result<Option<Recipient>> {
        sql("SELECT p.* FROM push_subscriptions p JOIN sessions s ON s.id = p.session_id")
            .push("JOIN users u ON u.id = p.user_id")
            .push("WHERE p.session_id = ? AND s.revoked_at IS NULL AND u.banned_at IS NULL")
            .bind(self.session_id)
            .optional(db)
            .await
    }

    /// Begins a try, and keeps other nodes off `until` then. False if one of them was first.
    pub async fn claim(&mut self, db: &Db, until: Timestamp) -> sqlx::Result<bool> {
        self.update(db, until, self.tries + 1).await
    }

    pub async fn postpone(&mut self, db: &Db, until: Timestamp) -> sqlx::Result<()> {
        self.update(db, until, self.tries).await.map(drop)
    }

    /// Only if the row is as it was read.
    async fn update(&mut self, db: &Db, due_at: Timestamp, tries: i64) -> sqlx::Result<bool> {
        let update =
            sql("UPDATE push_deliveries SET due_at = ?, tries = ?").bind(due_at).bind(tries);
        let update = self.select_row(update).push("AND due_at = ? AND tries = ?");
        let is_changed = update.bind(self.due_at).bind(self.tries).execute(db).await?.rows > 0;
        (self.due_at, self.tries) = (due_at, tries);
        Ok(is_changed)
    }

    pub async fn delete(&self, db: &Db) -> sqlx::Result<()> {
        self.select_row(sql("DELETE FROM push_deliveries")).execute(db).await.map(drop)
    }

    fn select_row(&self, statement: Sql) -> Sql {
        let statement = statement.push("WHERE notification_id = ? AND session_id = ?");
        statement.bind(self.notification_id).bind(self.session_id)
    }
}
