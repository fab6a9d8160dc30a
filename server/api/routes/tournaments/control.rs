//! The organiser starts, pauses and ends a tournament. Each of these is safe to send again.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;

use super::access::{self, Access};
use super::overview::{self, Pairings, Tournament};
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::{Code, Result};
use crate::base::time;
use crate::platform::db::Tx;
use crate::store::clubs::log::ClubAction;
use crate::store::site_settings;
use crate::store::tournaments::entrants;
use crate::store::tournaments::rows::{self, TournamentFormat, TournamentRow, TournamentStatus};

/// Start a tournament that I organise
#[utoipa::path(post, path = "/tournaments/{id}/start", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn start_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    site_settings::read(&app.db).await?.check_offers(&access.row.game)?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    row.check_not_over(time::now())?;
    let is_new = row.status == TournamentStatus::Waiting;
    if is_new {
        app.limits.admit_new_work()?;
        check_has_players(&mut tx, &row).await?;
        rows::start(&mut tx, &row, time::now()).await?;
    }
    access::commit(tx, access.log(ClubAction::StartTournament).filter(|_| is_new)).await?;
    // The job would pair the first round too, but the answer should show it.
    app.director.advance(row.id).await?;
    overview::reply(&app, access, Pairings::Current).await
}

/// An arena may begin empty, as it takes players until its end.
async fn check_has_players(tx: &mut Tx, row: &TournamentRow) -> Result<()> {
    if row.format == TournamentFormat::Swiss
        && entrants::all(tx, row).await?.iter().filter(|it| it.is_present()).count() < 2
    {
        return Err(Code::Stale
            .because("a Swiss needs two players")
            .with_reason("too_few_players"));
    }
    Ok(())
}

/// Pause a tournament that I organise
///
/// Games that have begun go on and count. Nobody is paired, and the tournament's own time stands still.
#[utoipa::path(post, path = "/tournaments/{id}/pause", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn pause_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    row.check_not_over(time::now())?;
    if row.status == TournamentStatus::Waiting {
        return Err(Code::Stale.because("it has not begun").with_reason("not_started"));
    }
    let is_new = row.paused_at.is_none();
    if is_new {
        rows::pause(&mut tx, row.id, time::now()).await?;
    }
    access::commit(tx, access.log(ClubAction::PauseTournament).filter(|_| is_new)).await?;
    overview::reply(&app, access, Pairings::Current).await
}

/// Resume a tournament that I organise
#[utoipa::path(post, path = "/tournaments/{id}/resume", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn resume_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    let is_new = row.paused_at.is_some();
    if is_new {
        rows::resume(&mut tx, &row, time::now()).await?;
    }
    access::commit(tx, access.log(ClubAction::ResumeTournament).filter(|_| is_new)).await?;
    overview::reply(&app, access, Pairings::Current).await
}

/// End a tournament that I organise, or call off one that has not begun
///
/// The standings are final. Games that are unfinished go on, and do not count.
#[utoipa::path(post, path = "/tournaments/{id}/end", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn end_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    let is_new = !row.is_over(time::now());
    match row.status {
        TournamentStatus::Waiting => rows::finish(&mut tx, row.id, time::now()).await?,
        _ if is_new => rows::cut_short(&mut tx, row.id, time::now()).await?,
        _ => {}
    }
    access::commit(tx, access.log(ClubAction::EndTournament).filter(|_| is_new)).await?;
    app.director.finish(&rows::by_id(&app.db, row.id).await?).await?;
    overview::reply(&app, access, Pairings::Current).await
}
