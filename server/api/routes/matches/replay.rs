//! Downloading a finished match.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::Replay;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::text;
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
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(options): Query<ReplayOptions>,
) -> Result<Json<Replay>> {
    let reveal = match options.reveal.as_deref().map(text::fold).as_deref() {
        Some("true" | "1") => true,
        Some("false" | "0") | None => false,
        Some(_) => return Err(Problem::invalid("reveal", "reveal is true or false")),
    };
    app.limits.admit_new_work()?;
    let stored = matches::load(&app.db, &id).await?;
    Ok(Json(Replay::of(stored.log, caller.map(|caller| caller.user.id), reveal)?))
}
