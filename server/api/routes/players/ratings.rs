//! Leaderboards, and how ratings came about.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::games;
use crate::base::problem::{Code, Result};
use crate::store::page::{Page, Paging};
use crate::store::ratings::{self, Leaderboard, MatchRatings, RatingChange};
use crate::store::{matches, users};

/// The rated players of a game, the highest first
///
/// Banned users are left out.
#[utoipa::path(get, path = "/leaderboards/{game}", tag = "players", security((), ("token" = [])),
    params(("game" = String, Path), Paging), responses((status = OK, body = Leaderboard)))]
pub async fn leaderboard(
    State(app): State<Arc<AppState>>,
    caller: Option<Caller>,
    Path(game): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Leaderboard>> {
    let game = games::named(&game).map_err(|problem| Code::NotFound.because(problem.detail))?;
    let user = caller.map(|caller| caller.user.id);
    ratings::leaderboard(&app.db, game, user, &paging).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfGame {
    game: String,
}

/// A user's rating changes in one game, newest first
#[utoipa::path(get, path = "/users/{id}/ratings", tag = "players", security((), ("token" = [])),
    params(("id" = String, Path), OfGame, Paging),
    responses((status = OK, body = Page<RatingChange>)))]
pub async fn user_ratings(
    State(app): State<Arc<AppState>>,
    _: Option<Caller>,
    Path(id): Path<String>,
    Query(filter): Query<OfGame>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RatingChange>>> {
    let user = users::by_public_id(&app.db, &id).await?.id;
    ratings::changes_of_user(&app.db, user, games::named(&filter.game)?, &paging).await.map(Json)
}

/// The ratings of a match's players, and what it did to them
#[utoipa::path(get, path = "/matches/{id}/ratings", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = MatchRatings)))]
pub async fn match_ratings(
    State(app): State<Arc<AppState>>,
    _: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<MatchRatings>> {
    let id = matches::row_of(&app.db, &id).await?;
    Ok(Json(ratings::of_match(&app.db, id).await?))
}
