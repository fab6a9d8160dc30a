//! The nicknames that were stored before today's rules.

use super::page::Paging;
use crate::base::ids::UserId;
use crate::base::names;
use crate::base::problem::Result;
use crate::platform::db::{Db, sql};

const SKELETONS_AT_ONCE: usize = 256;
const NAMES_AT_ONCE: usize = 2_000;

#[derive(sqlx::FromRow)]
pub struct StoredName {
    pub id: UserId,
    pub public_id: String,
    pub nickname: String,
    pub is_administrator: bool,
    /// Whether someone who came earlier has a name that looks the same.
    pub is_look_alike: bool,
}

/// Gives a skeleton to each user of an earlier release. Call it before any new name is stored.
pub async fn fill_skeletons(db: &Db) -> sqlx::Result<()> {
    loop {
        let missing = sql("SELECT id, nickname FROM users WHERE skeleton IS NULL LIMIT ?");
        let users: Vec<(UserId, String)> = missing.bind(SKELETONS_AT_ONCE).all(db).await?;
        if users.is_empty() {
            return Ok(());
        }
        sql("UPDATE users SET skeleton_twin = id, skeleton =")
            .case("id", users.iter().map(|(id, nickname)| (*id, names::skeleton(nickname))))
            .push("WHERE skeleton IS NULL AND id IN")
            .list(users.iter().map(|&(id, _)| id))
            .execute(db)
            .await?;
    }
}

/// The user whom a page's cursor names.
pub async fn at_cursor(db: &Db, paging: &Paging) -> Result<Option<UserId>> {
    Ok(paging.cursor_row(db, "users").await?.map(UserId))
}

/// The next names, newest first. There are none only at the end.
pub async fn before(db: &Db, user: Option<UserId>) -> sqlx::Result<Vec<StoredName>> {
    sql("SELECT u.id, u.public_id, u.nickname, u.role = 'admin' AS is_administrator,")
        .push("EXISTS (SELECT 1 FROM users o WHERE o.skeleton = u.skeleton AND o.id < u.id)")
        .push("AS is_look_alike FROM users u WHERE u.deleted_at IS NULL")
        .push_some("AND u.id < ?", user)
        .push("ORDER BY u.id DESC LIMIT ?")
        .bind(NAMES_AT_ONCE)
        .all(db)
        .await
}
