//! Keys that all of a site's nodes share.

use super::db::{Db, sql};
use crate::base::random;

/// The first to ask draws it.
pub async fn stored(db: &Db, name: &'static str) -> sqlx::Result<Vec<u8>> {
    let insert = sql("INSERT INTO secrets (name, secret) VALUES (?, ?)").bind(name);
    insert.bind(random::bytes::<32>()).keep_on_conflict("name").execute(db).await?;
    let (key,) = sql("SELECT secret FROM secrets WHERE name = ?").bind(name).one(db).await?;
    Ok(key)
}
