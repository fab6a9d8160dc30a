//! How many are online, which only the running server knows, written down for the command line.

use std::time::Duration;

use crate::base::time;
use crate::platform::db::{Db, sql};

/// An older note is that of a server which has died.
const HOLDS_FOR: Duration = Duration::from_secs(30);

pub async fn note_online(db: &Db, online: usize) -> sqlx::Result<()> {
    let replace = sql("REPLACE INTO gauges (name, reading, read_at) VALUES ('online', ?, ?)");
    replace.bind(online).bind(time::now()).execute(db).await.map(drop)
}

pub async fn noted_online(db: &Db) -> sqlx::Result<usize> {
    let fresh = sql("SELECT reading FROM gauges WHERE name = 'online' AND read_at > ?");
    let reading: Option<i64> = fresh.bind(time::now() - HOLDS_FOR).column(db).await?.pop();
    Ok(reading.unwrap_or(0) as usize)
}
