//! The REST door to a live match.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::sync::oneshot;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::admission::{admit_command, check_room};
use super::machine::{Request, Snapshot};
use super::{ActionForm, CommandForm, Hint, Message, Reply, store};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::db::Db;
use crate::http::{Address, Body};
use crate::limits::Limit;
use crate::problem::{Code, Problem, Result};
use crate::{players, text};

const WAIT_FOR_MATCH: Duration = Duration::from_secs(20);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_match))
        .routes(routes!(join))
        .routes(routes!(act))
        .routes(routes!(command))
        .routes(routes!(hint))
}

/// A snapshot that its match has serialised already.
pub struct SnapshotJson(String);

impl IntoResponse for SnapshotJson {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

pub async fn look(app: &App, match_id: &str, user: Option<UserId>) -> Result<SnapshotJson> {
    let message = |asker| Message::Look { user, reply: Reply::Snapshot(asker) };
    ask(app, match_id, message).await.map(SnapshotJson)
}

async fn request(app: &App, id: &str, caller: &Caller, request: Request) -> Result<SnapshotJson> {
    let player = Arc::new((&caller.user).into());
    let message = |asker| Message::Request { player, request, reply: Reply::Snapshot(asker) };
    ask(app, id, message).await.map(SnapshotJson)
}

pub async fn ask<T>(
    app: &App,
    id: &str,
    message: impl FnOnce(oneshot::Sender<Result<T>>) -> Message,
) -> Result<T> {
    let (asker, answer) = oneshot::channel();
    app.hub.send(id, message(asker));
    match tokio::time::timeout(WAIT_FOR_MATCH, answer).await {
        Ok(Ok(answer)) => answer,
        _ => Err(Problem::unavailable()),
    }
}

/// A match, as the caller may see it
///
/// Whoever has the id may watch, signed in or not.
#[utoipa::path(get, path = "/matches/{id}", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Snapshot)))]
async fn get_match(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<SnapshotJson> {
    look(&app, &id, caller.map(|caller| caller.user.id)).await
}

#[derive(Deserialize, ToSchema)]
struct JoinForm {
    /// An invitation code.
    code: Option<String>,
    /// Instead of a code, the id of a public match.
    #[serde(rename = "match")]
    match_id: Option<String>,
}

/// Take a seat
///
/// Joining again returns the same seat.
#[utoipa::path(post, path = "/matches/join", tag = "matches", security(("token" = [])),
    request_body = JoinForm, responses((status = OK, body = Snapshot)))]
async fn join(
    State(app): State<App>,
    address: Address,
    caller: Caller,
    Body(form): Body<JoinForm>,
) -> Result<SnapshotJson> {
    app.limits.check(Limit::Invitation, address).await?;
    let code = form.code.filter(|code| !text::trim(code).is_empty());
    let (id, has_code) = match (code, form.match_id) {
        (Some(code), _) => (store::id_for_code(&app.db, &code).await?, true),
        (None, Some(id)) => {
            check_no_block(&app.db, &id, caller.user.id).await?;
            (id, false)
        }
        (None, None) => {
            return Err(Problem::invalid("code", "give a `code`, or a public table's `match`"));
        }
    };
    check_room(&app, caller.user.id, Some(&id)).await?;
    request(&app, &id, &caller, Request::Join { has_code }).await
}

async fn check_no_block(db: &Db, match_id: &str, user: UserId) -> Result<()> {
    let seats = store::seats_of(db, &[store::row_of(db, match_id).await?]).await?;
    let seated: Vec<UserId> = seats.iter().filter_map(|seat| seat.user_id).collect();
    let apart = players::kept_apart_from(db, user).await?;
    if !seated.contains(&user) && seated.iter().any(|other| apart.contains(other)) {
        return Err(Code::Forbidden.because("this table is not open to you"));
    }
    Ok(())
}

/// Take a turn
///
/// The answer comes once the action is durable. Sending the same `seq` and action again succeeds
/// and changes nothing, so after `unavailable` or a lost answer, resend it unchanged.
#[utoipa::path(post, path = "/matches/{id}/actions", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = ActionForm,
    responses((status = OK, body = Snapshot)))]
async fn act(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<ActionForm>,
) -> Result<SnapshotJson> {
    request(&app, &id, &caller, form.into()).await
}

/// Resign, offer, answer an offer, resume, leave, seat bots, abort, or ask for a rematch
#[utoipa::path(post, path = "/matches/{id}/commands", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = CommandForm,
    responses((status = OK, body = Snapshot)))]
async fn command(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<CommandForm>,
) -> Result<SnapshotJson> {
    let command = form.try_into()?;
    admit_command(&app, caller.user.id, &command).await?;
    request(&app, &id, &caller, command).await
}

/// What the strongest bot would play in my place
///
/// Only against bots, and on the caller's turn. The bot sees what the caller sees.
#[utoipa::path(get, path = "/matches/{id}/hint", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Hint)))]
async fn hint(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Hint>> {
    let user = caller.user.id;
    app.limits.check(Limit::Hint, user).await?;
    ask(&app, &id, |asker| Message::Hint { user, asker }).await.map(Json)
}
