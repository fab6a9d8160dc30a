//! What anyone may know of a user.

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Caller, users};
use crate::app::App;
use crate::db::sql;
use crate::problem::Result;
use crate::records::{self, Record};
use crate::timestamp::Timestamp;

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
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Profile>> {
    let user = users::by_public_id(&app.db, &id).await?;
    let block = sql("SELECT created_at FROM blocks WHERE user_id = ? AND blocked_id = ?");
    let block = block.bind(caller.map(|caller| caller.user.id)).bind(user.id);
    Ok(Json(Profile {
        records: records::of_users(&app.db, &[user.id]).await?.concat(),
        blocked: block.optional::<(Timestamp,)>(&app.db).await?.is_some(),
        id: user.public_id,
        nickname: user.nickname,
        guest: user.guest,
        created_at: user.created_at,
    }))
}
