//! Downloading a finished match.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use game_core::gomoku_records::{Format, Record};
use game_core::{GameId, Seat, Viewer};
use match_core::{Log, Match, MatchError, Occupant, Replay};
use serde::Deserialize;
use utoipa::IntoParams;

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
        Some(format) => gomoku_record(log, format),
        None => Ok(Json(Replay::of(log, viewer, reveal)?).into_response()),
    };
    slot.run(write).await?
}

fn gomoku_record(log: Log, format: Format) -> Result<Response> {
    #[derive(Default, Deserialize)]
    struct Stones {
        moves: Vec<String>,
        black: Option<Seat>,
    }

    if log.header.terms.setup.game() != GameId::Gomoku {
        return Err(Problem::invalid("format", "only Gomoku has sgf and psq"));
    }
    let name = |seat: &Occupant| match seat.bot() {
        Some(level) => Some(format!("Computer ({})", level.name())),
        None => seat.player().map(|player| player.nickname.clone()),
    };
    let mut players = [0, 1].map(|seat| log.seats.get(seat).and_then(name));
    let state = Match::from_log(log)?;
    let not_finished = MatchError::NotFinished("there is a record once the match is over");
    let result = state.result().ok_or(not_finished)?;
    let view = state.table().map(|table| serde_json::from_str(table.view(Viewer::Spectator).get()));
    let stones: Stones = view.transpose().map_err(Problem::internal)?.unwrap_or_default();
    let options = state.header().terms.setup.options();
    let mut record = Record::new(options, &stones.moves).map_err(Problem::internal)?;
    // A record goes by colour. Under Swap2, either seat may have black.
    let black = stones.black.unwrap_or(0);
    players.rotate_left(black);
    record.players = players;
    record.winner = result.winners.first().map(|&seat| usize::from(seat != black));

    let (media_type, extension) = match format {
        Format::Sgf => ("application/x-go-sgf; charset=utf-8", "sgf"),
        _ => ("text/plain; charset=utf-8", "psq"),
    };
    let download =
        format!("attachment; filename=\"gomoku-{}.{extension}\"", state.header().public_id);
    let about = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &download)];
    Ok((about, record.write(format)).into_response())
}
