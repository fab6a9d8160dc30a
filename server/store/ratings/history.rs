//! How ratings came about: a user's changes, and a match's.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::FIRST_RATING;
use crate::accounts::{Caller, users};
use crate::app::App;
use crate::db::sql;
use crate::http::{Page, Paging, Query};
use crate::problem::Result;
use crate::timestamp::Timestamp;
use crate::{games, matches};

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct RatingChange {
    /// The id of the match that made it.
    #[serde(rename = "match")]
    match_id: String,
    #[serde(rename = "change")]
    points: i64,
    /// After the change.
    rating: i64,
    #[serde(rename = "at")]
    #[schema(value_type = String, format = DateTime)]
    made_at: Timestamp,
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
    State(app): State<App>,
    _: Option<Caller>,
    Path(id): Path<String>,
    Query(filter): Query<OfGame>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RatingChange>>> {
    let user = users::by_public_id(&app.db, &id).await?.id;
    let mut query = sql("SELECT m.public_id AS match_id, c.points, c.rating, c.made_at")
        .push("FROM rating_changes c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.user_id = ? AND c.game = ?")
        .bind(user)
        .bind(games::named(&filter.game)?.name());
    if let Some(last_match) = paging.cursor_row(&app.db, "matches").await? {
        query = query
            .push("AND c.id < (SELECT id FROM rating_changes WHERE match_id = ? AND user_id = ?)");
        query = query.bind(last_match).bind(user);
    }
    let query = query.push("ORDER BY c.id DESC LIMIT ?").bind(paging.rows_to_fetch());
    Ok(Json(paging.page(query.all(&app.db).await?, |change: &RatingChange| &change.match_id)))
}

#[derive(Serialize, ToSchema)]
pub struct MatchRatings {
    /// In seat order. It is empty for a match that is not rated.
    seats: Vec<SeatRating>,
}

#[derive(Serialize, ToSchema)]
struct SeatRating {
    /// After this match, once that has changed it; until then, the present one.
    rating: i64,
    /// Null before the end, and after an abort.
    #[schema(required)]
    change: Option<i64>,
}

/// The ratings of a match's players, and what it did to them
#[utoipa::path(get, path = "/matches/{id}/ratings", tag = "matches", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = MatchRatings)))]
pub async fn match_ratings(
    State(app): State<App>,
    _: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<MatchRatings>> {
    let rows: Vec<(Option<i64>, Option<i64>, Option<i64>)> =
        sql("SELECT c.rating, r.rating, c.points")
            .push("FROM matches m JOIN match_seats s ON s.match_id = m.id")
            .push("LEFT JOIN rating_changes c ON c.match_id = m.id AND c.user_id = s.user_id")
            .push("LEFT JOIN ratings r ON r.user_id = s.user_id AND r.game = m.game")
            .push("WHERE m.id = ? AND m.rated = TRUE ORDER BY s.seat")
            .bind(matches::row_of(&app.db, &id).await?)
            .all(&app.db)
            .await?;
    let seats = rows.into_iter().map(|(after, present, change)| SeatRating {
        rating: after.or(present).unwrap_or(FIRST_RATING),
        change,
    });
    Ok(Json(MatchRatings { seats: seats.collect() }))
}
