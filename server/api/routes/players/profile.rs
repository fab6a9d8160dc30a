//! What anyone may know of a user.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::Avatar;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::caller::Visitor;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::base::time::Timestamp;
use crate::store::records::{self, Record};
use crate::store::{blocks, users};

#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: String,
    nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
    guest: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// One for every game.
    records: Vec<Record>,
    /// Whether the caller has blocked this user.
    blocked: bool,
}

/// A user's profile
///
/// A child has none that others can see, and sees only their own.
#[utoipa::path(get, path = "/users/{id}", tag = "players", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Profile)))]
pub async fn get_profile(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Profile>> {
    let user = users::with_profile(&app.db, &id, visitor.0.as_ref()).await?;
    let blocked = match visitor.id() {
        Some(caller) => blocks::exists(&app.db, caller, user.id).await?,
        None => false,
    };
    Ok(Json(Profile {
        records: records::of_users(&app.db, &[user.id]).await?.concat(),
        blocked,
        id: user.public_id,
        nickname: user.nickname,
        avatar: user.avatar,
        guest: user.guest,
        created_at: user.created_at,
    }))
}
