//! Table talk over REST.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::forms::TalkForm;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::live::hub;
use crate::live::messages::{Message, Reply};
use crate::services::talk::{self, Phrase};
use crate::store::page::{Page, Paging};

/// What can be said at a table
#[utoipa::path(get, path = "/phrases", tag = "matches", params(Paging),
    responses((status = OK, body = Page<Phrase>)))]
pub async fn list_phrases(Query(paging): Query<Paging>) -> Result<Json<Page<Phrase>>> {
    paging.page_of_all(talk::PHRASES.into(), |phrase| phrase.id).map(Json)
}

/// Say a phrase at my table
///
/// Every socket that watches the match gets a `said` frame.
#[utoipa::path(post, path = "/matches/{id}/talk", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = TalkForm, responses((status = NO_CONTENT)))]
pub async fn say(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<TalkForm>,
) -> Result<StatusCode> {
    let chat = talk::admit(&app.db, &app.limits, caller.user.id, &form.phrase).await?;
    hub::ask(&*app.hub, &id, |asker| Message::Say { chat, reply: Reply::Snapshot(asker) }).await?;
    Ok(StatusCode::NO_CONTENT)
}
