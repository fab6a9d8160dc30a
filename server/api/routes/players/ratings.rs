//! Leaderboards, and how ratings came about.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::caller::Visitor;
use crate::api::query::{self, Query};
use crate::api::state::AppState;
use crate::base::games;
use crate::base::problem::Result;
use crate::store::page::{Page, Paging};
use crate::store::ratings::{self, Board, Leaderboard, MatchRatings, RatingChange};
use crate::store::{matches, users};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BoardFilter {
    /// Whether to leave out the players whose rating is provisional.
    #[param(value_type = Option<bool>)]
    established: Option<String>,
}

/// The rated players of a game, the highest first
///
/// Banned users and children are left out.
#[utoipa::path(get, path = "/leaderboards/{game}", tag = "players", security((), ("token" = [])),
    params(("game" = String, Path), BoardFilter, Paging), responses((status = OK, body = Leaderboard)))]
pub async fn leaderboard(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(game): Path<String>,
    Query(filter): Query<BoardFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Leaderboard>> {
    let game = games::named_in_path(&game)?;
    visitor.check_not_child()?;
    let only_established = query::flag("established", filter.established.as_deref())?;
    ratings::leaderboard(&app.db, Board { game, only_established }, visitor.id(), &paging)
        .await
        .map(Json)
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
    visitor: Visitor,
    Path(id): Path<String>,
    Query(filter): Query<OfGame>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RatingChange>>> {
    let user = users::with_profile(&app.db, &id, visitor.0.as_ref()).await?.id;
    ratings::changes_of_user(&app.db, user, games::named(&filter.game)?, &paging).await.map(Json)
}

/// The ratings of a match's players, and what it did to them
#[utoipa::path(get, path = "/matches/{id}/ratings", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = MatchRatings)))]
pub async fn match_ratings(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<MatchRatings>> {
    app.admission.check_watch(visitor.0.as_ref(), &id).await?;
    let id = matches::row_of(&app.db, &id).await?;
    Ok(Json(ratings::of_match(&app.db, id).await?))
}
