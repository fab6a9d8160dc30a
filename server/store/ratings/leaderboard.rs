//! The best players of a game.

use game_core::GameId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::platform::db::{Db, Sql, sql};
use crate::store::page::{Page, Paging};

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    #[serde(flatten)]
    page: Page<Standing>,
    /// The caller's own place, if they have a rating in this game.
    #[schema(required)]
    me: Option<Standing>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct Standing {
    user_id: String,
    nickname: String,
    rating: i64,
    /// The rated matches behind it.
    matches: i64,
    /// One more than the number of higher ratings, so equals share a rank.
    #[sqlx(skip)]
    rank: i64,
    #[serde(skip)]
    #[sqlx(skip)]
    cursor: String,
}

fn select(game: &str) -> Sql {
    // Without the hint, MySQL starts from all the users who are not banned, and then sorts.
    sql("SELECT /*+ JOIN_ORDER(r, u) */ u.public_id AS user_id, u.nickname, r.rating, r.matches")
        .push("FROM ratings r JOIN users u ON u.id = r.user_id WHERE r.game = ?")
        .push("AND u.banned_at IS NULL AND u.deleted_at IS NULL")
        .bind(game)
}

/// The highest first, with the place of `user` beside them.
pub async fn leaderboard(
    db: &Db,
    game: GameId,
    user: Option<UserId>,
    paging: &Paging,
) -> Result<Leaderboard> {
    let game = game.name();
    let mut query = select(game);
    if let Some((rating, user)) = paging.cursor_with_number(db, "users").await? {
        query = query.push("AND r.rating <= ? AND (r.rating < ? OR r.user_id < ?)");
        query = query.bind(rating).bind(rating).bind(user);
    }
    let query = query.push("ORDER BY r.rating DESC, r.user_id DESC LIMIT ?");
    let standings = ranked(db, game, query.bind(paging.rows_to_fetch())).await?;
    let me = match user {
        Some(user) => {
            ranked(db, game, select(game).push("AND r.user_id = ?").bind(user)).await?.pop()
        }
        None => None,
    };
    Ok(Leaderboard { page: paging.page(standings, |standing| &standing.cursor), me })
}

/// The standings that `query` gives, which follow each other on the board.
async fn ranked(db: &Db, game: &str, query: Sql) -> sqlx::Result<Vec<Standing>> {
    let mut standings: Vec<Standing> = query.all(db).await?;
    let ratings: Vec<i64> = standings.iter().map(|standing| standing.rating).collect();
    let Some(&top) = ratings.first() else {
        return Ok(standings);
    };
    let count_above = async |rating: i64| {
        // The banned are few, so subtracting them is far quicker than looking every user up.
        sql("SELECT (SELECT COUNT(*) FROM ratings WHERE game = ? AND rating > ?)")
            .push("- (SELECT COUNT(*) FROM users u WHERE u.banned_at IS NOT NULL")
            .push("AND (SELECT rating FROM ratings WHERE user_id = u.id AND game = ?) > ?)")
            .bind(game)
            .bind(rating)
            .bind(game)
            .bind(rating)
            .number(db)
            .await
    };
    // Others with the top rating may be on the page before.
    let (above_top, down_to_top) = (count_above(top).await?, count_above(top - 1).await?);
    for standing in &mut standings {
        let between = ratings.iter().filter(|&&it| standing.rating < it && it < top).count();
        standing.rank =
            1 + between as i64 + if standing.rating == top { above_top } else { down_to_top };
        standing.cursor = Paging::numbered_cursor(standing.rating, &standing.user_id);
    }
    Ok(standings)
}
