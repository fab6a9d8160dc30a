//! What a user lets their friends see.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::store::friendships::settings::{self, FriendSettings};

/// Whether my friends may watch my games
#[utoipa::path(get, path = "/me/friend-settings", tag = "friends", security(("token" = [])),
    responses((status = OK, body = FriendSettings)))]
pub async fn get_friend_settings(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<FriendSettings>> {
    Ok(Json(settings::read(&app.db, caller.user.id).await?))
}

/// Let my friends watch my games, or stop that
#[utoipa::path(put, path = "/me/friend-settings", tag = "friends", security(("token" = [])),
    request_body = FriendSettings, responses((status = OK, body = FriendSettings)))]
pub async fn put_friend_settings(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(wanted): Body<FriendSettings>,
) -> Result<Json<FriendSettings>> {
    app.limits.check(Limit::Command, caller.user.id).await?;
    settings::write(&app.db, caller.user.id, &wanted).await?;
    Ok(Json(wanted))
}
