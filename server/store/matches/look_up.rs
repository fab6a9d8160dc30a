//! Finding a match by its public id or its code, without reading its log.

use crate::base::ids::MatchId;
use crate::base::problem::Problem;
use crate::base::text;
use crate::platform::db::{Db, Sql, sql};

/// What decides whether someone may join a match, or ask for its rematch.
#[derive(sqlx::FromRow)]
pub struct Outline {
    pub id: MatchId,
    pub game: String,
    /// As [`match_core::Terms::is_open_to_strangers`].
    pub is_open_to_strangers: bool,
}

pub(super) fn select_outline() -> Sql {
    sql("SELECT id, game,")
        .push("(public OR (created_by IS NULL AND club_id IS NULL)) AS is_open_to_strangers")
}

pub async fn outline(db: &Db, public_id: &str) -> Result<Outline, Problem> {
    let select = select_outline().push("FROM matches WHERE public_id = ?");
    select.bind(public_id).optional(db).await?.ok_or_else(Problem::no_such_match)
}

pub async fn row_of(db: &Db, public_id: &str) -> Result<MatchId, Problem> {
    let found =
        sql("SELECT id FROM matches WHERE public_id = ?").bind(public_id).optional(db).await?;
    found.map(|(id,)| id).ok_or_else(Problem::no_such_match)
}

/// The public id of the match with this invitation code, typed in any case and with any spacing.
pub async fn id_for_code(db: &Db, code: &str) -> Result<String, Problem> {
    let code = text::fold_code(code);
    let found = sql("SELECT public_id FROM matches WHERE code = ?").bind(code).optional(db).await?;
    found.map(|(id,)| id).ok_or_else(Problem::no_such_match)
}
