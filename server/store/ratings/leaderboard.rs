//! The best players of a game.

use game_core::GameId;
use match_core::Avatar;
use serde::Serialize;
use utoipa::ToSchema;

use super::provisional::Certainty;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::platform::db::{Db, Sql, Tx, sql};
use crate::store::page::{Page, Paging};

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    #[serde(flatten)]
    page: Page<Standing>,
    /// The caller's own place, if they are on this board.
    #[schema(required)]
    me: Option<Standing>,
    /// While the caller has no rating or a provisional one: about how many more rated matches would
    /// establish it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    matches_needed: Option<i64>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct Standing {
    user_id: String,
    nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
    rating: i64,
    /// The rated matches behind it.
    matches: i64,
    /// Whether the rating is still too unsure to be trusted.
    #[sqlx(skip)]
    provisional: bool,
    /// One more than the number of higher ratings, so equals share a rank.
    #[sqlx(skip)]
    rank: i64,
    #[serde(skip)]
    deviation: i64,
    #[serde(skip)]
    #[sqlx(skip)]
    cursor: String,
}

/// Which ratings are ranked.
#[derive(Clone, Copy)]
pub struct Board {
    pub game: GameId,
    pub only_established: bool,
}

impl Board {
    /// Ends a query of ratings, as `r`.
    fn narrow(self, query: Sql) -> Sql {
        let query = query.push("WHERE r.game = ? AND r.hidden = FALSE AND r.matches > 0");
        let query = query.bind(self.game.name());
        if self.only_established { Certainty::only_established(query) } else { query }
    }

    fn select(self) -> Sql {
        // Without the hint, MySQL may start from the users, and then sort.
        let columns = sql("SELECT /*+ JOIN_ORDER(r, u) */ u.public_id AS user_id, u.nickname,")
            .push("u.avatar, r.rating, r.matches, r.deviation");
        self.narrow(columns.push("FROM ratings r JOIN users u ON u.id = r.user_id"))
    }
}

/// Keeps the banned, the deleted and children off the boards. Call it when one of those changes.
pub async fn update_hidden(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    sql("UPDATE ratings SET hidden = EXISTS (SELECT 1 FROM child_modes WHERE user_id = ?)")
        .push("OR EXISTS (SELECT 1 FROM users WHERE id = ?")
        .push("AND (banned_at IS NOT NULL OR deleted_at IS NOT NULL)) WHERE user_id = ?")
        .bind(user)
        .bind(user)
        .bind(user)
        .execute(tx)
        .await
        .map(drop)
}

/// The highest first, with the place of `user` beside them.
pub async fn leaderboard(
    db: &Db,
    board: Board,
    user: Option<UserId>,
    paging: &Paging,
) -> Result<Leaderboard> {
    let mut query = board.select();
    if let Some((rating, user)) = paging.cursor_with_number(db, "users").await? {
        query = query.push("AND r.rating <= ? AND (r.rating < ? OR r.user_id < ?)");
        query = query.bind(rating).bind(rating).bind(user);
    }
    let query = query.push("ORDER BY r.rating DESC, r.user_id DESC LIMIT ?");
    let standings = ranked(db, board, query.bind(paging.rows_to_fetch())).await?;
    let page = paging.page(standings, |standing| &standing.cursor);
    let Some(user) = user else {
        return Ok(Leaderboard { page, me: None, matches_needed: None });
    };
    let me = ranked(db, board, board.select().push("AND r.user_id = ?").bind(user)).await?.pop();
    let own = sql("SELECT deviation, matches FROM ratings WHERE user_id = ? AND game = ?");
    let own: Option<Certainty> = own.bind(user).bind(board.game.name()).optional(db).await?;
    let needed = own.unwrap_or_else(Certainty::of_newcomer).matches_needed(board.game);
    Ok(Leaderboard { page, me, matches_needed: (needed > 0).then_some(needed) })
}

/// The standings that `query` gives, which follow each other on the board.
async fn ranked(db: &Db, board: Board, query: Sql) -> sqlx::Result<Vec<Standing>> {
    let mut standings: Vec<Standing> = query.all(db).await?;
    let ratings: Vec<i64> = standings.iter().map(|standing| standing.rating).collect();
    let Some(&top) = ratings.first() else {
        return Ok(standings);
    };
    let count_above = async |rating: i64| {
        let count = board.narrow(sql("SELECT COUNT(*) FROM ratings r"));
        count.push("AND r.rating > ?").bind(rating).number(db).await
    };
    // Others with the top rating may be on the page before.
    let (above_top, down_to_top) = (count_above(top).await?, count_above(top - 1).await?);
    for standing in &mut standings {
        let between = ratings.iter().filter(|&&it| standing.rating < it && it < top).count();
        standing.rank =
            1 + between as i64 + if standing.rating == top { above_top } else { down_to_top };
        standing.provisional =
            Certainty { deviation: standing.deviation, matches: standing.matches }.is_provisional();
        standing.cursor = Paging::numbered_cursor(standing.rating, &standing.user_id);
    }
    Ok(standings)
}
