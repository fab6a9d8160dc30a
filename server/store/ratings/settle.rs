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

/// Someone for whom the match does not count weighs in it, but keeps their rating. Everyone else's
/// must be locked.
pub async fn settle(tx: &mut Tx, id: MatchId, ending: &Ending) -> sqlx::Result<()> {
    let (game, at) = (ending.game.name(), ending.at);
    let mut table = Vec::new();
    let mut counts = Vec::new();
    for seat in &ending.seats {
        if let Some(entrant) = Entrant::of_seat(seat) {
            table.push((entrant, skill_at(tx, entrant.user, game, at).await?));
            counts.push(seat.counts);
        }
    }
    let rated = table.iter().zip(model::rate(&table)).zip(counts);
    for ((&(Entrant { user, .. }, old), new), _) in rated.filter(|&(_, counts)| counts) {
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

async fn skill_at(
    tx: &mut Tx,
    user: UserId,
    game: &str,
    at: Timestamp,
) -> sqlx::Result<Glicko2Rating> {
    let select = sql("SELECT * FROM ratings WHERE user_id = ? AND game = ?").bind(user).bind(game);
    let Some(row) = select.optional::<Row>(tx).await? else {
        return Ok(Glicko2Rating::new());
    };
    let skill = Glicko2Rating {
        rating: row.rating as f64,
        deviation: row.deviation as f64 / MILLIONTHS,
        volatility: row.volatility as f64 / MILLIONTHS,
    };
    let idle_weeks = at.since(row.rated_at).as_secs() / (7 * DAY.as_secs());
    Ok(model::after_idling(skill, idle_weeks))
}
