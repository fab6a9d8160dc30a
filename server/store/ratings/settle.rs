//! Changing stored ratings, inside the transaction that ends a match.

use match_core::Ending;
use skillratings::glicko2::Glicko2Rating;

use super::leaderboard::update_hidden;
use super::model::{self, FIRST_RATING, MILLIONTHS, RatedPlayer};
use crate::base::ids::{MatchId, UserId};
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{DbOrTx, Tx, sql};

/// In any 24 hours, over all games. It keeps two friends from pumping a rating up.
const MOST_RATED_MEETINGS: i64 = 3;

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

/// False if any two of `users` have changed each other's ratings often enough for one day.
pub async fn may_be_rated<'a>(
    on: impl Into<DbOrTx<'a>>,
    users: &[UserId],
    at: Timestamp,
) -> sqlx::Result<bool> {
    let mut on = on.into();
    for (index, &one) in users.iter().enumerate() {
        for &other in &users[index + 1..] {
            let meetings = sql("SELECT COUNT(*) FROM rating_changes a")
                .push("JOIN rating_changes b ON b.match_id = a.match_id AND b.user_id = ?")
                .push("WHERE a.user_id = ? AND a.made_at > ? AND a.made_at < ?")
                .bind(other)
                .bind(one)
                .bind(at - DAY)
                .bind(at + DAY);
            if meetings.number(on.reborrow()).await? >= MOST_RATED_MEETINGS {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Every player's rating must be locked.
pub async fn settle(tx: &mut Tx, id: MatchId, ending: &Ending) -> sqlx::Result<()> {
    let (game, at) = (ending.game.name(), ending.at);
    let players: Vec<RatedPlayer> = ending.seats.iter().filter_map(RatedPlayer::of_seat).collect();
    let users: Vec<UserId> = players.iter().map(|player| player.user).collect();
    // The queue has asked this too, but others of their matches may have ended since.
    if !may_be_rated(&mut *tx, &users, at).await? {
        return Ok(());
    }
    let mut table = Vec::new();
    for player in players {
        table.push((player, skill_at(tx, player.user, game, at).await?));
    }
    for (&(RatedPlayer { user, .. }, old), new) in table.iter().zip(model::rate(&table)) {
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
        // A first rating may be that of someone who has become hidden during the match.
        if old == Glicko2Rating::new() {
            update_hidden(tx, user).await?;
        }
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
