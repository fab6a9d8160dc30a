//! How many are online, which only the running server knows, written down for the command line.

use std::time::Duration;

use crate::app::App;
use crate::db::{Db, sql};
use crate::timestamp::Timestamp;

const LOOK_EVERY: Duration = Duration::from_secs(2);
const RENEW_EVERY: Duration = Duration::from_secs(20);
/// An older note is that of a server which has died.
const HOLDS_FOR: Duration = Duration::from_secs(30);

/// An idle server writes nothing.
pub async fn keep_noting(app: App) {
    let (mut noted, mut noted_at) = (None, Timestamp::default());
    loop {
        let (online, now) = (app.hub.online(), Timestamp::now());
        let is_due = noted != Some(online) || (online > 0 && now.since(noted_at) >= RENEW_EVERY);
        // The sweeper logs an outage already.
        if is_due && note(&app.db, online).await.is_ok() {
            (noted, noted_at) = (Some(online), now);
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

pub async fn note(db: &Db, online: usize) -> sqlx::Result<()> {
    let replace = sql("REPLACE INTO gauges (name, reading, read_at) VALUES ('online', ?, ?)");
    replace.bind(online).bind(Timestamp::now()).execute(db).await.map(drop)
}

pub async fn noted(db: &Db) -> sqlx::Result<usize> {
    let fresh = sql("SELECT reading FROM gauges WHERE name = 'online' AND read_at > ?");
    let reading: Option<i64> = fresh.bind(Timestamp::now() - HOLDS_FOR).column(db).await?.pop();
    Ok(reading.unwrap_or(0) as usize)
}
