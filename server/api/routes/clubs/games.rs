//! A leader seats members, watches their boards and ends their games.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use match_core::{MatchSummary, Terms, TimeControl, schemas};
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::access::lead;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::clocks::{self, ClockForm};
use crate::base::games;
use crate::base::ids::MatchId;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::services::clubs::seating::Seating;
use crate::store::clubs::leadership::Leadership;
use crate::store::matches::club_games;
use crate::store::page::Page;
use crate::store::site_settings;

fn seating<'a>(app: &'a AppState, leadership: &'a Leadership) -> Seating<'a> {
    Seating { db: &app.db, hub: &*app.hub, play_time: &app.play_time, leadership }
}

/// The club's games that are not over, the oldest first
///
/// They come on one page. A leader watches them as any spectator does, and sees no secret.
#[utoipa::path(get, path = "/clubs/{id}/matches", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Page<MatchSummary>)))]
pub async fn club_matches(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Page<MatchSummary>>> {
    let club = Leadership::of(&app.db, &id, caller.user.id).await?.club.id;
    let seats = club_games::taken_seats(&app.db, club).await?;
    let mut ids: Vec<MatchId> =
        seats.iter().filter(|seat| seat.is_club_game).map(|seat| seat.match_id).collect();
    ids.dedup();
    Ok(Json(Page::whole(club_games::summaries_of(&app.db, &ids).await?)))
}

#[derive(Deserialize, ToSchema)]
pub struct SeatingForm {
    #[schema(value_type = schemas::GameId)]
    game: String,
    /// No cards may be at stake.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<Map<String, Value>>,
    /// As in `POST /matches`, but the default is no clock.
    turn_seconds: Option<u32>,
    #[schema(value_type = Option<TimeControl>)]
    clock: Option<ClockForm>,
    /// Who sits down, in seat order and one table after another. Without it, all but the leaders
    /// who are online and in no club game are seated by lot.
    user_ids: Option<Vec<String>>,
    /// The level of the bots that fill the last table: `easy` by default.
    #[schema(value_type = Option<schemas::BotLevel>)]
    bot: Option<String>,
}

/// Seat some members, or everyone at once
///
/// Nobody is seated twice, so sending it again makes no second game.
#[utoipa::path(post, path = "/clubs/{id}/matches", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = SeatingForm,
    responses((status = CREATED, body = Page<MatchSummary>)))]
pub async fn seat_members(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<SeatingForm>,
) -> Result<(StatusCode, Json<Page<MatchSummary>>)> {
    let leadership = lead(&app, &caller, &id, Limit::NewMatch).await?;
    let setup = games::set_up_without_trades(&form.game, form.options)?;
    site_settings::read(&app.db).await?.check_offers(setup.game().name())?;
    let bot = games::bot_level(setup.game(), form.bot.as_deref().unwrap_or("easy"), "bot")?;
    let time_control = clocks::asked_for(form.clock.as_ref(), form.turn_seconds)?;
    let terms = Terms::new(setup, time_control.unwrap_or(TimeControl::NONE).checked()?);
    let seating = seating(&app, &leadership);
    let who = match &form.user_ids {
        Some(user_ids) => seating.chosen(user_ids).await?,
        None => seating.everyone().await?,
    };
    let items = club_games::summaries_of(&app.db, &seating.seat(&who, terms, bot).await?).await?;
    Ok((StatusCode::CREATED, Json(Page::whole(items))))
}

#[derive(Deserialize, ToSchema)]
pub struct GamesToEnd {
    /// One that is over already is passed over.
    matches: Vec<String>,
}

/// Call some of the club's games off, so that nobody wins or loses them
#[utoipa::path(post, path = "/clubs/{id}/matches/end", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = GamesToEnd, responses((status = NO_CONTENT)))]
pub async fn end_club_matches(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<GamesToEnd>,
) -> Result<StatusCode> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    seating(&app, &leadership).end_games(&form.matches).await?;
    Ok(StatusCode::NO_CONTENT)
}
