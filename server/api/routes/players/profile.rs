//! What anyone may know of a user.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::base::time::Timestamp;
use crate::store::records::{self, Record};
use crate::store::{blocks, users};

#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: String,
    nickname: String,
    guest: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// One for every game.
    records: Vec<Record>,
    /// Whether the caller has blocked this user.
    blocked: bool,
}

/// A user's profile
#[utoipa::path(get, path = "/users/{id}", tag = "players", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Profile)))]
pub async fn get_profile(
    State(app): State<Arc<AppState>>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Profile>> {
    let user = users::by_public_id(&app.db, &id).await?;
    let blocked = match caller {
        Some(caller) => blocks::exists(&app.db, caller.user.id, user.id).await?,
        None => false,
    };
    Ok(Json(Profile {
        records: records::of_users(&app.db, &[user.id]).await?.concat(),
        blocked,
        id: user.public_id,
        nickname: user.nickname,
        guest: user.guest,
        created_at: user.created_at,
    }))
}
