//! How ratings came about: a user's changes, and a match's.

use game_core::GameId;
use serde::Serialize;
use utoipa::ToSchema;

use super::model::FIRST_RATING;
use super::provisional::Certainty;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::Result;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, sql};
use crate::store::page::{Page, Paging};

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

#[derive(Serialize, ToSchema)]
pub struct MatchRatings {
    /// In seat order. It is empty for a match that is not rated.
    seats: Vec<SeatRating>,
}

#[derive(Serialize, ToSchema)]
struct SeatRating {
    /// After this match, once that has changed it; until then, the present one.
    rating: i64,
    /// Null before the end, and if the match changed no rating.
    #[schema(required)]
    change: Option<i64>,
    /// Whether the player's present rating is still too unsure to be trusted.
    provisional: bool,
}

/// Newest first.
pub async fn changes_of_user(
    db: &Db,
    user: UserId,
    game: GameId,
    paging: &Paging,
) -> Result<Page<RatingChange>> {
    let mut query = sql("SELECT m.public_id AS match_id, c.points, c.rating, c.made_at")
        .push("FROM rating_changes c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.user_id = ? AND c.game = ?")
        .bind(user)
        .bind(game.name());
    if let Some(last_match) = paging.cursor_row(db, "matches").await? {
        query = query
            .push("AND c.id < (SELECT id FROM rating_changes WHERE match_id = ? AND user_id = ?)");
        query = query.bind(last_match).bind(user);
    }
    let query = query.push("ORDER BY c.id DESC LIMIT ?").bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |change: &RatingChange| &change.match_id))
}

pub async fn of_match(db: &Db, id: MatchId) -> sqlx::Result<MatchRatings> {
    #[derive(sqlx::FromRow)]
    struct Row {
        rating_after: Option<i64>,
        points: Option<i64>,
        rating: Option<i64>,
        deviation: Option<i64>,
        matches: Option<i64>,
    }

    let rows: Vec<Row> =
        sql("SELECT c.rating AS rating_after, c.points, r.rating, r.deviation, r.matches")
            .push("FROM matches m JOIN match_seats s ON s.match_id = m.id")
            .push("LEFT JOIN rating_changes c ON c.match_id = m.id AND c.user_id = s.user_id")
            .push("LEFT JOIN ratings r ON r.user_id = s.user_id AND r.game = m.game")
            .push("WHERE m.id = ? AND m.rated = TRUE ORDER BY s.seat")
            .bind(id)
            .all(db)
            .await?;
    let seats = rows.into_iter().map(|row| SeatRating {
        rating: row.rating_after.or(row.rating).unwrap_or(FIRST_RATING),
        change: row.points,
        provisional: row
            .deviation
            .zip(row.matches)
            .is_none_or(|(deviation, matches)| Certainty { deviation, matches }.is_provisional()),
    });
    Ok(MatchRatings { seats: seats.collect() })
}
