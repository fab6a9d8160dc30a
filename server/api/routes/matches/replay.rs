//! Downloading a finished match.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::Replay;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::caller::Visitor;
use crate::api::query::{self, Query};
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::matches;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReplayOptions {
    /// Whether the frames show what was hidden at the time.
    #[param(value_type = Option<bool>)]
    reveal: Option<String>,
}

/// The log and every position of a finished match
#[utoipa::path(get, path = "/matches/{id}/replay", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path), ReplayOptions), responses((status = OK, body = Replay)))]
pub async fn get_replay(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(options): Query<ReplayOptions>,
) -> Result<Json<Replay>> {
    let reveal = query::flag("reveal", options.reveal.as_deref())?;
    app.limits.admit_new_work()?;
    app.admission.check_watch(visitor.0.as_ref(), &id).await?;
    let stored = matches::load(&app.db, &id).await?;
    Ok(Json(Replay::of(stored.log, visitor.id(), reveal)?))
}
