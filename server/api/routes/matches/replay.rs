//! Downloading a finished match.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use game_core::gomoku_records::Format;
use match_core::Replay;
use serde::Deserialize;
use utoipa::IntoParams;

use super::gomoku_record;
use crate::api::caller::Visitor;
use crate::api::query::{self, Query};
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
    /// `json`, the default. For Gomoku, `sgf` and `psq` give the files that other programs open.
    format: Option<String>,
}

impl ReplayOptions {
    fn record_format(&self) -> Result<Option<Format>> {
        match self.format.as_deref().map(text::fold).as_deref() {
            None | Some("json") => Ok(None),
            Some("sgf") => Ok(Some(Format::Sgf)),
            Some("psq") => Ok(Some(Format::Psq)),
            Some(other) => {
                Err(Problem::invalid("format", format!("{other:?} is not json, sgf or psq")))
            }
        }
    }
}

/// The log and every position of a finished match
#[utoipa::path(get, path = "/matches/{id}/replay", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path), ReplayOptions),
    responses((status = OK, content(
        (Replay = "application/json"), (String = "application/x-go-sgf"), (String = "text/plain")))))]
pub async fn get_replay(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(options): Query<ReplayOptions>,
) -> Result<Response> {
    let reveal = query::flag("reveal", options.reveal.as_deref())?;
    let format = options.record_format()?;
    app.limits.admit_new_work()?;
    app.admission.check_watch(visitor.0.as_ref(), &id).await?;
    let slot = app.heavy_work.slot().await?;
    let (log, viewer) = (matches::load(&app.db, &id).await?.log, visitor.id());
    let write = move || match format {
        Some(format) => gomoku_record::download(log, format),
        None => Ok(Json(Replay::of(log, viewer, reveal)?).into_response()),
    };
    slot.run(write).await?
}
