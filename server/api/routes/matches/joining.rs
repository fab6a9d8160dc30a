//! Looking at an invitation, and taking a seat.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::{Invite, Request, Snapshot};
use serde::Deserialize;
use utoipa::ToSchema;

use super::play::{SnapshotJson, request};
use crate::api::body::Body;
use crate::api::caller::{Caller, Visitor};
use crate::api::forms;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::matches;

/// What an invitation is for, without joining
#[utoipa::path(get, path = "/invites/{code}", tag = "matches", security((), ("token" = [])),
    params(("code" = String, Path)), responses((status = OK, body = Invite)))]
pub async fn preview_invite(
    State(app): State<Arc<AppState>>,
    address: Address,
    visitor: Visitor,
    Path(code): Path<String>,
) -> Result<Json<Invite>> {
    app.limits.check(Limit::Invitation, address).await?;
    let id = matches::id_for_code(&app.db, &code).await?;
    app.admission.check_preview(visitor.0.as_ref(), &id).await?;
    Ok(Json(matches::summary_of(&app.db, &id, visitor.id()).await?.table))
}

#[derive(Deserialize, ToSchema)]
pub struct JoinForm {
    /// An invitation code.
    code: Option<String>,
    /// Instead of a code, the id of a public match, or of one with a seat kept for the caller.
    #[serde(rename = "match")]
    match_id: Option<String>,
    /// The ids of the cards that the caller was shown as their deck. If the deck differs now, the
    /// answer is `stale`.
    stake: Option<Vec<String>>,
}

/// Take a seat
///
/// Joining again returns the same seat.
#[utoipa::path(post, path = "/matches/join", tag = "matches", security(("token" = [])),
    request_body = JoinForm, responses((status = OK, body = Snapshot)))]
pub async fn join(
    State(app): State<Arc<AppState>>,
    address: Address,
    caller: Caller,
    Body(form): Body<JoinForm>,
) -> Result<SnapshotJson> {
    app.limits.check(Limit::Invitation, address).await?;
    let code = form.code.filter(|code| !text::trim(code).is_empty());
    let (id, has_code) = match (code, form.match_id) {
        (Some(code), _) => (matches::id_for_code(&app.db, &code).await?, true),
        (None, Some(id)) => (id, false),
        (None, None) => {
            return Err(Problem::invalid("code", "give a `code`, or a public table's `match`"));
        }
    };
    app.admission.check_join(&caller.user, &id, has_code).await?;
    let shown_deck = form.stake.as_deref().map(forms::shown_deck);
    request(&app, &id, &caller, Request::Join { has_code, shown_deck }).await
}
