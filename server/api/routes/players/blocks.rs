//! Blocking other players.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;

use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::platform::limits::Limit;
use crate::services::friends;
use crate::store::blocks::{self, Blocked};
use crate::store::page::{Page, Paging};
use crate::store::users;

/// The users whom I have blocked
#[utoipa::path(get, path = "/me/blocks", tag = "players", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<Blocked>)))]
pub async fn my_blocks(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Blocked>>> {
    blocks::made_by(&app.db, caller.user.id, &paging).await.map(Json)
}

/// Block a user
///
/// The queue never pairs the two, they get no rematch, neither hears the other's table talk, and
/// neither sees or joins the other's tables in the lobby. Their friendship ends, and neither gets
/// a request from the other. An invitation code still works.
#[utoipa::path(put, path = "/me/blocks/{id}", tag = "players", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn block(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let (user, other) = (caller.user, users::by_public_id(&app.db, &id).await?);
    app.limits.check(Limit::Command, user.id).await?;
    if other.id == user.id {
        return Err(Problem::invalid("id", "you cannot block yourself").with_reason("yourself"));
    }
    friends::block(&app.db, &*app.hub, &user, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a user
#[utoipa::path(delete, path = "/me/blocks/{id}", tag = "players", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn unblock(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let other = users::by_public_id(&app.db, &id).await?.id;
    blocks::remove(&app.db, caller.user.id, other).await?;
    Ok(StatusCode::NO_CONTENT)
}
