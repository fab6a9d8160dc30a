//! Joining a club by its code, with an account of one's own.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::routes::accounts::pin_proof;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::clubs::members;
use crate::store::clubs::rows::{self, Club, ClubPreview, ClubRole};
use crate::store::users;

/// Whose code this is, without joining
#[utoipa::path(get, path = "/club-codes/{code}", tag = "clubs",
    params(("code" = String, Path)), responses((status = OK, body = ClubPreview)))]
pub async fn preview_club(
    State(app): State<Arc<AppState>>,
    address: Address,
    Path(code): Path<String>,
) -> Result<Json<ClubPreview>> {
    app.limits.check(Limit::Invitation, address).await?;
    rows::with_code(&app.db, &code).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub struct ClubJoining {
    /// Letter case, spaces and hyphens make no difference.
    code: String,
    /// The parent's, which child mode needs.
    pin: Option<String>,
}

/// Join a club
///
/// Its leaders then see whether I am online and my games in the club, and may seat me. Joining again
/// changes nothing.
#[utoipa::path(post, path = "/clubs/join", tag = "clubs", security(("token" = [])),
    request_body = ClubJoining, responses((status = OK, body = Club)))]
pub async fn join_club(
    State(app): State<Arc<AppState>>,
    address: Address,
    Caller { user, .. }: Caller,
    Body(form): Body<ClubJoining>,
) -> Result<Json<Club>> {
    user.check_not_pupil()?;
    app.limits.check(Limit::Invitation, address).await?;
    let club = rows::with_code(&app.db, &form.code).await?;
    let has_pin = pin_proof::check_if_child(&app, &user, form.pin.as_deref()).await?;
    let mut tx = rows::begin(&app.db, club.id).await?;
    let user = users::lock(&mut tx, &user.public_id).await?;
    if !has_pin {
        user.check_not_child()?;
    }
    members::add(&mut tx, club.id, user.id, ClubRole::Member).await?;
    tx.commit().await?;
    rows::of_member(&app.db, &club.public_id, user.id).await.map(Json)
}
