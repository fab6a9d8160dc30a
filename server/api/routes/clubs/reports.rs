//! What a leader may read of how the members are getting on, and of what the leaders have done.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use match_core::MatchSummary;

use super::access::lead;
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::store::clubs::log::{self, ClubLogLine};
use crate::store::clubs::members;
use crate::store::clubs::report::{self, MemberTotals};
use crate::store::matches::club_games;
use crate::store::page::{Page, Paging};
use crate::store::progress::{self, Progress};

/// Each member's totals
///
/// They come on one page.
#[utoipa::path(get, path = "/clubs/{id}/report", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Page<MemberTotals>)))]
pub async fn club_report(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Page<MemberTotals>>> {
    let club = lead(&app, &caller, &id, Limit::ClubReport).await?.club.id;
    // It reads every member's past, and such work must not use up the connections.
    let _slot = app.heavy_work.slot().await?;
    Ok(Json(Page::whole(report::totals(&app.db, club).await?)))
}

/// A member's finished games in the club, newest first
///
/// `you` is the member's seat. A leader may ask for the review of that seat.
#[utoipa::path(get, path = "/clubs/{id}/members/{user}/matches", tag = "clubs",
    security(("token" = [])), params(("id" = String, Path), ("user" = String, Path), Paging),
    responses((status = OK, body = Page<MatchSummary>)))]
pub async fn member_matches(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, member)): Path<(String, String)>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    let member = members::one(&app.db, club, &member).await?;
    club_games::finished(&app.db, club, member.id, &paging).await.map(Json)
}

/// A pupil's stars for rungs, lessons and puzzles, with when each was earned
#[utoipa::path(get, path = "/clubs/{id}/members/{user}/progress", tag = "clubs",
    security(("token" = [])), params(("id" = String, Path), ("user" = String, Path)),
    responses((status = OK, body = Page<Progress>)))]
pub async fn pupil_progress(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, pupil)): Path<(String, String)>,
) -> Result<Json<Page<Progress>>> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    let pupil = members::one(&app.db, club, &pupil).await?;
    pupil.check_is_pupil()?;
    Ok(Json(Page::whole(progress::of_user(&app.db, pupil.id).await?)))
}

/// What the club's leaders have done, newest first
#[utoipa::path(get, path = "/clubs/{id}/log", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), Paging), responses((status = OK, body = Page<ClubLogLine>)))]
pub async fn club_log(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ClubLogLine>>> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    log::page(&app.db, club, &paging).await.map(Json)
}
