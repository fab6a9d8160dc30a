//! Playing a match over REST.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use match_core::{Request, Snapshot};

use crate::api::body::Body;
use crate::api::caller::{Caller, Visitor};
use crate::api::forms::{ActionForm, CommandForm};
use crate::api::state::AppState;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::live::hub;
use crate::live::messages::{Hint, Message, Reply};
use crate::platform::limits::Limit;

/// A snapshot that its match has serialised already.
pub struct SnapshotJson(String);

impl IntoResponse for SnapshotJson {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

pub async fn look(app: &AppState, match_id: &str, user: Option<UserId>) -> Result<SnapshotJson> {
    let message = |asker| Message::Look { user, reply: Reply::Snapshot(asker) };
    hub::ask(&*app.hub, match_id, message).await.map(SnapshotJson)
}

pub async fn request(
    app: &AppState,
    id: &str,
    caller: &Caller,
    request: Request,
) -> Result<SnapshotJson> {
    let player = Arc::new((&caller.user).into());
    let message = |asker| Message::Request { player, request, reply: Reply::Snapshot(asker) };
    hub::ask(&*app.hub, id, message).await.map(SnapshotJson)
}

/// A match, as the caller may see it
///
/// Whoever has the id may watch, signed in or not. A child sees only their own matches.
#[utoipa::path(get, path = "/matches/{id}", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Snapshot)))]
pub async fn get_match(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<SnapshotJson> {
    app.admission.check_watch(visitor.0.as_ref(), &id).await?;
    look(&app, &id, visitor.id()).await
}

/// Take a turn
///
/// The answer comes once the action is durable. Sending the same `seq` and action again succeeds
/// and changes nothing, so after `unavailable` or a lost answer, resend it unchanged.
#[utoipa::path(post, path = "/matches/{id}/actions", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = ActionForm,
    responses((status = OK, body = Snapshot)))]
pub async fn act(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<ActionForm>,
) -> Result<SnapshotJson> {
    app.admission.note_move(&caller.user);
    request(&app, &id, &caller, form.into()).await
}

/// Resign, make, answer or withdraw an offer, resume, leave, seat bots, abort, or ask for a rematch
#[utoipa::path(post, path = "/matches/{id}/commands", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = CommandForm,
    responses((status = OK, body = Snapshot)))]
pub async fn command(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<CommandForm>,
) -> Result<SnapshotJson> {
    let command = form.try_into()?;
    app.admission.check_command(&caller.user, &id, &command).await?;
    request(&app, &id, &caller, command).await
}

/// What the strongest bot would play in my place
///
/// Only against bots, and on the caller's turn. The bot sees what the caller sees.
#[utoipa::path(get, path = "/matches/{id}/hint", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Hint)))]
pub async fn hint(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Hint>> {
    let user = caller.user.id;
    app.limits.check(Limit::Hint, user).await?;
    hub::ask(&*app.hub, &id, |asker| Message::Hint { user, asker }).await.map(Json)
}
