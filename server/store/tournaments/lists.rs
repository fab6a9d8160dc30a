//! The tournaments that concern one user.

use serde::Serialize;
use utoipa::ToSchema;

use super::entrants::EntrantStatus;
use super::rows::{self, TournamentRow};
use crate::base::ids::{ClubId, TournamentId, UserId};
use crate::base::problem::Result;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, sql};
use crate::store::page::{Page, Paging};
use crate::store::users::User;

/// Those of the user's clubs, and outside child mode the open ones that they organise or have
/// entered. The newest come first.
pub async fn of_user(
    db: &Db,
    user: &User,
    club: Option<ClubId>,
    is_finished: Option<bool>,
    paging: &Paging,
) -> Result<Page<TournamentRow>> {
    let query = rows::select()
        .push("JOIN (SELECT o.id FROM club_members c JOIN tournaments o ON o.club_id = c.club_id")
        .push("WHERE c.user_id = ?")
        .push("UNION SELECT id FROM tournaments WHERE organiser_id = ? AND club_id IS NULL")
        .push("UNION SELECT o.id FROM tournament_entrants e JOIN tournaments o")
        .push("ON o.id = e.tournament_id WHERE e.user_id = ? AND o.club_id IS NULL) mine")
        .push("ON mine.id = t.id WHERE (t.club_id IS NOT NULL OR NOT ?)")
        .bind(user.id)
        .bind(user.id)
        .bind(user.id)
        .bind(user.child_mode)
        .push_some("AND t.club_id = ?", club)
        .push_some("AND (t.status = 'finished') = ?", is_finished)
        .push_some("AND t.id < ?", paging.cursor_row(db, "tournaments").await?)
        .push("ORDER BY t.id DESC LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |row: &TournamentRow| &row.public_id))
}

/// How the user stands in those of these tournaments that they have entered.
pub async fn entries_in(
    db: &Db,
    user: UserId,
    rows: &[TournamentRow],
) -> sqlx::Result<Vec<(TournamentId, EntrantStatus)>> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let select = sql("SELECT tournament_id, status FROM tournament_entrants")
        .push("WHERE user_id = ? AND tournament_id IN");
    let select = select.bind(user).padded_list(rows.iter().map(|row| row.id));
    let entries: Vec<(TournamentId, String)> = select.all(db).await?;
    Ok(entries.into_iter().filter_map(|(id, status)| Some((id, status.parse().ok()?))).collect())
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyTournament {
    id: String,
    name: String,
    organised: bool,
    /// Both are null for one that I only organised.
    #[schema(required, value_type = Option<EntrantStatus>)]
    status: Option<String>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    entered_at: Option<Timestamp>,
}

pub async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyTournament>> {
    sql("SELECT t.public_id AS id, t.name, t.organiser_id = ? AS organised, e.status, e.entered_at")
        .push("FROM (SELECT id FROM tournaments WHERE organiser_id = ?")
        .push("UNION SELECT tournament_id FROM tournament_entrants WHERE user_id = ?) mine")
        .push("JOIN tournaments t ON t.id = mine.id LEFT JOIN tournament_entrants e")
        .push("ON e.tournament_id = t.id AND e.user_id = ? ORDER BY t.id")
        .bind(user)
        .bind(user)
        .bind(user)
        .bind(user)
        .all(db)
        .await
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyTournamentResult {
    tournament: String,
    round: i64,
    #[serde(rename = "match")]
    #[schema(required)]
    match_id: Option<String>,
    #[schema(required)]
    outcome: Option<String>,
    half_points: i64,
}

pub async fn results_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyTournamentResult>> {
    sql("SELECT t.public_id AS tournament, s.round, m.public_id AS match_id, s.outcome,")
        .push("s.half_points FROM tournament_seats s JOIN tournaments t ON t.id = s.tournament_id")
        .push("LEFT JOIN matches m ON m.id = s.match_id WHERE s.user_id = ? ORDER BY t.id, s.round")
        .bind(user)
        .all(db)
        .await
}
