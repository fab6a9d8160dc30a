//! Blocks. One works both ways, and only its maker is told of it.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Caller, UserId, users};
use crate::app::App;
use crate::db::{Db, sql};
use crate::http::{Page, Paging, Query};
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;

const MOST_BLOCKS: i64 = 1_000;

/// Those whom `user` has blocked, and those who have blocked them.
pub async fn kept_apart_from(db: &Db, user: UserId) -> sqlx::Result<Vec<UserId>> {
    let others = sql("SELECT blocked_id FROM blocks WHERE user_id = ?")
        .push("UNION SELECT user_id FROM blocks WHERE blocked_id = ?");
    others.bind(user).bind(user).column(db).await
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Blocked {
    id: String,
    nickname: String,
}

/// The users whom I have blocked
#[utoipa::path(get, path = "/me/blocks", tag = "players", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<Blocked>)))]
pub async fn my_blocks(
    State(app): State<App>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Blocked>>> {
    let query = sql("SELECT u.public_id AS id, u.nickname FROM blocks b")
        .push("JOIN users u ON u.id = b.blocked_id WHERE b.user_id = ?")
        .bind(caller.user.id)
        .push_some("AND b.blocked_id > ?", paging.cursor_row(&app.db, "users").await?)
        .push("ORDER BY b.blocked_id LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(Json(paging.page(query.all(&app.db).await?, |blocked: &Blocked| &blocked.id)))
}

/// Block a user
///
/// The queue never pairs the two, neither hears the other's table talk, and neither sees or joins
/// the other's tables in the lobby. An invitation code still works.
#[utoipa::path(put, path = "/me/blocks/{id}", tag = "players", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn block(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let (user, other) = (caller.user.id, users::by_public_id(&app.db, &id).await?.id);
    app.limits.check(Limit::Command, user).await?;
    if other == user {
        return Err(Problem::invalid("id", "you cannot block yourself").with_reason("yourself"));
    }
    let others = sql("SELECT COUNT(*) FROM blocks WHERE user_id = ? AND blocked_id <> ?");
    if others.bind(user).bind(other).number(&app.db).await? >= MOST_BLOCKS {
        let detail = format!("you may block {MOST_BLOCKS} users; unblock one first");
        return Err(Problem::invalid("id", detail).with_reason("too_many"));
    }
    sql("INSERT INTO blocks (user_id, blocked_id, created_at)")
        .values([[user.into(), other.into(), Timestamp::now().into()]])
        .keep_on_conflict("user_id")
        .execute(&app.db)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a user
#[utoipa::path(delete, path = "/me/blocks/{id}", tag = "players", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn unblock(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let other = users::by_public_id(&app.db, &id).await?.id;
    let delete = sql("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?");
    delete.bind(caller.user.id).bind(other).execute(&app.db).await?;
    Ok(StatusCode::NO_CONTENT)
}
