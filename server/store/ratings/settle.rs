//! Changing stored ratings, inside the transaction that ends a match.

use match_core::Ending;
use skillratings::glicko2::Glicko2Rating;

use super::model::{self, Entrant, FIRST_RATING};
use crate::base::ids::{MatchId, UserId};
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Tx, sql};

const MILLIONTHS: f64 = 1e6;

#[derive(sqlx::FromRow)]
struct Row {
    rating: i64,
    deviation: i64,
    volatility: i64,
    rated_at: Timestamp,
}

fn millionths(value: f64) -> i64 {
    (value * MILLIONTHS).round() as i64
}

/// Gives the user a rating if they have none, and holds it still. Lock several users in id order.
pub async fn lock(tx: &mut Tx, user: UserId, game: &str) -> sqlx::Result<()> {
    let first = Glicko2Rating::new();
    sql("INSERT INTO ratings (user_id, game, rating, deviation, volatility, matches, rated_at)")
        .push("VALUES (?, ?, ?, ?, ?, 0, ?)")
        .bind(user)
        .bind(game)
        .bind(FIRST_RATING)
        .bind(millionths(first.deviation))
        .bind(millionths(first.volatility))
        .bind(time::now())
        .keep_on_conflict("user_id")
        .execute(tx)
        .await
        .map(drop)
}

/// Every entrant's rating must be locked.
pub async fn settle(tx: &mut Tx, id: MatchId, ending: &Ending) -> sqlx::Result<()> {
    let (game, at) = (ending.game.name(), ending.at);
    let mut table = Vec::new();
    for entrant in ending.seats.iter().filter_map(Entrant::of_seat) {
        let select = sql("SELECT * FROM ratings WHERE user_id = ? AND game = ?");
        let row: Row = select.bind(entrant.user).bind(game).one(&mut *tx).await?;
        let skill = Glicko2Rating {
            rating: row.rating as f64,
            deviation: row.deviation as f64 / MILLIONTHS,
            volatility: row.volatility as f64 / MILLIONTHS,
        };
        let idle_weeks = at.since(row.rated_at).as_secs() / (7 * DAY.as_secs());
        table.push((entrant, model::after_idling(skill, idle_weeks)));
    }
    for (&(Entrant { user, .. }, old), new) in table.iter().zip(model::rate(&table)) {
        // Whole points, so that what players see adds up.
        let rating = new.rating.round() as i64;
        sql("UPDATE ratings SET rating = ?, deviation = ?, volatility = ?, rated_at = ?,")
            .push("matches = matches + 1 WHERE user_id = ? AND game = ?")
            .bind(rating)
            .bind(millionths(new.deviation))
            .bind(millionths(new.volatility))
            .bind(at)
            .bind(user)
            .bind(game)
            .execute(&mut *tx)
            .await?;
        let points = rating - old.rating as i64;
        sql("INSERT INTO rating_changes (user_id, game, match_id, points, rating, made_at)")
            .values([[
                user.into(),
                game.into(),
                id.into(),
                points.into(),
                rating.into(),
                at.into(),
            ]])
            .execute(&mut *tx)
            .await?;
    }
    Ok(())
}
