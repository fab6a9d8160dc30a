//! Friend codes, which stand in for a search of strangers.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::Avatar;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::{Code, Result};
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::friendships::settings;

#[derive(Serialize, ToSchema)]
pub struct FriendCode {
    /// Ten letters and digits, where an invitation has eight.
    code: String,
}

/// My friend code
#[utoipa::path(get, path = "/me/friend-code", tag = "friends", security(("token" = [])),
    responses((status = OK, body = FriendCode)))]
pub async fn my_friend_code(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<FriendCode>> {
    Ok(Json(FriendCode { code: settings::code(&app.db, caller.user.id).await? }))
}

/// Replace my friend code
///
/// The old one stops working. Friends stay.
#[utoipa::path(post, path = "/me/friend-code", tag = "friends", security(("token" = [])),
    responses((status = OK, body = FriendCode)))]
pub async fn replace_friend_code(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<FriendCode>> {
    app.limits.check(Limit::AccountCare, caller.user.id).await?;
    Ok(Json(FriendCode { code: settings::replace_code(&app.db, caller.user.id).await? }))
}

#[derive(Serialize, ToSchema)]
pub struct CodeOwner {
    user_id: String,
    nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
}

/// Whose friend code this is
///
/// Letter case, spaces and hyphens make no difference.
#[utoipa::path(get, path = "/friend-codes/{code}", tag = "friends", security(("token" = [])),
    params(("code" = String, Path)), responses((status = OK, body = CodeOwner)))]
pub async fn look_up_friend_code(
    State(app): State<Arc<AppState>>,
    address: Address,
    caller: Caller,
    Path(code): Path<String>,
) -> Result<Json<CodeOwner>> {
    app.limits.check(Limit::Invitation, address).await?;
    app.limits.check(Limit::FriendCode, caller.user.id).await?;
    let owner = settings::owner_of_code(&app.db, &code).await?;
    let owner = owner.ok_or_else(|| Code::NotFound.because("nobody has this friend code"))?;
    Ok(Json(CodeOwner { user_id: owner.public_id, nickname: owner.nickname, avatar: owner.avatar }))
}
