//! The `blocks` table. A block works both ways, and only its maker is told of it.

use match_core::Avatar;
use serde::Serialize;
use utoipa::ToSchema;

use super::page::{Page, Paging};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::time;
use crate::platform::db::{Db, DbOrTx, Tx, sql};

const MOST_BLOCKS: i64 = 1_000;

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Blocked {
    id: String,
    nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
}

/// Those whom `user` has blocked, and those who have blocked them.
pub async fn blocked_either_way(db: &Db, user: UserId) -> sqlx::Result<Vec<UserId>> {
    let others = sql("SELECT blocked_id FROM blocks WHERE user_id = ?")
        .push("UNION SELECT user_id FROM blocks WHERE blocked_id = ?");
    others.bind(user).bind(user).column(db).await
}

/// Whether any of `users` has blocked another of them.
pub async fn any_among(db: &Db, users: &[UserId]) -> sqlx::Result<bool> {
    if users.len() < 2 {
        return Ok(false);
    }
    let count = sql("SELECT COUNT(*) FROM blocks WHERE user_id IN").list(users.iter().copied());
    Ok(count.push("AND blocked_id IN").list(users.iter().copied()).number(db).await? > 0)
}

pub async fn exists<'a>(
    on: impl Into<DbOrTx<'a>>,
    user: UserId,
    other: UserId,
) -> sqlx::Result<bool> {
    let count = sql("SELECT COUNT(*) FROM blocks WHERE user_id = ? AND blocked_id = ?");
    Ok(count.bind(user).bind(other).number(on).await? > 0)
}

pub async fn made_by(db: &Db, user: UserId, paging: &Paging) -> Result<Page<Blocked>> {
    let query = sql("SELECT u.public_id AS id, u.nickname, u.avatar FROM blocks b")
        .push("JOIN users u ON u.id = b.blocked_id WHERE b.user_id = ?")
        .bind(user)
        .push_some("AND b.blocked_id > ?", paging.cursor_row(db, "users").await?)
        .push("ORDER BY b.blocked_id LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |blocked: &Blocked| &blocked.id))
}

pub async fn add(tx: &mut Tx, user: UserId, other: UserId) -> Result<()> {
    let others = sql("SELECT COUNT(*) FROM blocks WHERE user_id = ? AND blocked_id <> ?");
    if others.bind(user).bind(other).number(&mut *tx).await? >= MOST_BLOCKS {
        let detail = format!("you may block {MOST_BLOCKS} users; unblock one first");
        return Err(Problem::invalid("id", detail).with_reason("too_many"));
    }
    sql("INSERT INTO blocks (user_id, blocked_id, created_at)")
        .values([[user.into(), other.into(), time::now().into()]])
        .keep_on_conflict("user_id")
        .execute(tx)
        .await?;
    Ok(())
}

pub async fn remove(db: &Db, user: UserId, other: UserId) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?");
    delete.bind(user).bind(other).execute(db).await.map(drop)
}
