//! A finished match, step by step.

use axum::Json;
use axum::extract::{Path, State};
use game_core::{Seat, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::machine::{Entry, Event, LastAction, Match, MatchResult, SeatSummary};
use super::store::{self, Stored};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::http::Query;
use crate::problem::{Code, Problem, Result};
use crate::text;
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_replay))
}

#[derive(Serialize, ToSchema)]
struct Replay {
    id: String,
    game: &'static str,
    rules_version: u32,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    /// 32 bytes in hexadecimal.
    seed: String,
    /// As the match showed it from the start.
    seed_hash: String,
    seats: Vec<ReplaySeat>,
    entries: Vec<ReplayEntry>,
    /// A view for each `seq`. There are none if the match never began.
    #[schema(value_type = Vec<Value>)]
    frames: Vec<game_core::Json>,
    /// One for each frame.
    moments: Vec<Moment>,
    result: MatchResult,
}

/// What the match showed beside a frame.
#[derive(Serialize, ToSchema)]
struct Moment {
    #[schema(required, value_type = Option<u32>)]
    turn: Option<Seat>,
    #[schema(required, value_type = Option<LastAction>)]
    last: Value,
}

#[derive(Serialize, ToSchema)]
struct ReplaySeat {
    #[serde(flatten)]
    who: SeatSummary,
    /// What the seat brought, in games that have decks.
    brought: Value,
}

#[derive(Serialize, ToSchema)]
struct ReplayEntry {
    number: u32,
    /// The match's `seq` after this entry.
    seq: u32,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// `player`, `bot`, `clock` or `server`.
    by: &'static str,
    #[schema(required, value_type = Option<u32>)]
    seat: Option<Seat>,
    /// Such as `start`, `action`, `timeout`, `resign`, `offer` or `undo`.
    kind: &'static str,
    /// The action that was played or forced.
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<String>,
    /// The kind of offer that was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<&'static str>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Options {
    /// Whether the frames show what was hidden at the time.
    #[param(value_type = Option<bool>)]
    reveal: Option<String>,
}

/// The log and every position of a finished match
#[utoipa::path(get, path = "/matches/{id}/replay", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path), Options), responses((status = OK, body = Replay)))]
async fn get_replay(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(options): Query<Options>,
) -> Result<Json<Replay>> {
    let reveal = match options.reveal.as_deref().map(text::fold).as_deref() {
        Some("true" | "1") => true,
        Some("false" | "0") | None => false,
        Some(_) => return Err(Problem::invalid("reveal", "reveal is true or false")),
    };
    app.limits.admit_new_work()?;
    let stored = store::load(&app.db, &id).await?;
    replay(stored, caller.map(|caller| caller.user.id), reveal).map(Json)
}

fn replay(stored: Stored, user: Option<UserId>, reveal: bool) -> Result<Replay> {
    let seats = stored.seats.iter().zip(&stored.header.brought);
    let seats =
        seats.map(|(who, brought)| ReplaySeat { who: who.into(), brought: brought.clone() });
    let seats = seats.collect();
    let mut game = Match::new(stored.header, stored.seats);
    let (mut entries, mut frames, mut moments) = (Vec::new(), Vec::new(), Vec::new());
    for entry in stored.entries {
        game.apply(&entry).map_err(Problem::internal)?;
        if let Some(table) = game.table()
            && frames.len() == game.seq() as usize
        {
            frames.push(table.view(if reveal { Viewer::Revealed } else { game.viewer(user) }));
            moments.push(Moment { turn: game.turn(), last: json!(game.last_action()) });
        }
        entries.push(describe(entry, game.seq()));
    }
    let not_finished = || Code::NotFinished.because("there is a replay once the match is over");
    let result = game.result().ok_or_else(not_finished)?;
    let (header, setup) = (game.header(), &game.header().terms.setup);
    Ok(Replay {
        id: header.public_id.clone(),
        seed_hash: game.seed_hash().to_owned(),
        game: setup.game().name(),
        rules_version: setup.rules_version(),
        options: setup.options().clone(),
        seed: hex::encode(header.seed.expose()),
        seats,
        entries,
        frames,
        moments,
        result,
    })
}

fn describe(entry: Entry, seq: u32) -> ReplayEntry {
    let (seat, kind) = (entry.event.seat(), entry.event.kind());
    let (action, offer) = match entry.event {
        Event::Action(_, action) => (Some(action), None),
        Event::Timeout(_, forced) => (forced, None),
        Event::Offer(_, kind) => (None, Some(kind.into())),
        _ => (None, None),
    };
    let (number, at, by) = (entry.number, entry.at, entry.by.into());
    ReplayEntry { number, seq, at, by, seat, kind, action, offer }
}
