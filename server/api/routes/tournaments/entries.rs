//! Entering a tournament and leaving it. Each of these is safe to send again.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;

use super::access::{self, Access};
use super::overview::{self, Pairings, Tournament};
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::forms::UserIds;
use crate::api::state::AppState;
use crate::base::ids::UserId;
use crate::base::problem::{Code, Result};
use crate::base::time;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members;
use crate::store::tournaments::entrants::{self, EntrantStatus};
use crate::store::tournaments::rows;

/// Enter a tournament, or return to it
#[utoipa::path(post, path = "/tournaments/{id}/join", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn join_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_change(&app, &id, &user).await?;
    app.admission.check_time_left(&user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    if entrants::status_of(&mut tx, row.id, user.id).await? == Some(EntrantStatus::Removed) {
        let refusal = Code::Forbidden.because("the organiser has removed you from this tournament");
        return Err(refusal.with_reason("removed"));
    }
    entrants::enter(&mut tx, &row, &[user.id]).await?;
    tx.commit().await?;
    overview::reply(&app, access, Pairings::Current).await
}

/// Leave a tournament
///
/// The caller keeps their points, and a game that has begun still counts.
#[utoipa::path(post, path = "/tournaments/{id}/leave", tag = "tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Tournament)))]
pub async fn leave_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Response> {
    let access = Access::to_change(&app, &id, &user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    if !row.is_over(time::now()) {
        entrants::leave(&mut tx, &row, user.id).await?;
    }
    tx.commit().await?;
    overview::reply(&app, access, Pairings::Current).await
}

/// Enter members in a tournament of a club that I lead
///
/// It also brings back one who was withdrawn or removed.
#[utoipa::path(post, path = "/tournaments/{id}/players", tag = "tournaments",
    security(("token" = [])), params(("id" = String, Path)), request_body = UserIds,
    responses((status = OK, body = Tournament)))]
pub async fn enter_players(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
    Body(UserIds { user_ids }): Body<UserIds>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    let open = || Code::Forbidden.because("players enter an open tournament by themselves");
    let named = members::named(&app.db, access.row.club_id.ok_or_else(open)?, &user_ids).await?;
    let users: Vec<UserId> = named.iter().map(|member| member.id).collect();
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    entrants::enter(&mut tx, &row, &users).await?;
    access::commit(tx, access.log(ClubAction::EnterPlayers)).await?;
    named.iter().for_each(|member| app.hub.notifier().announce(&member.user_id));
    overview::reply(&app, access, Pairings::Current).await
}

/// Remove a player from a tournament that I organise
///
/// They cannot return by themselves. A game that they are in is called off, and they forfeit it.
#[utoipa::path(delete, path = "/tournaments/{id}/players/{user}", tag = "tournaments",
    security(("token" = [])), params(("id" = String, Path), ("user" = String, Path)),
    responses((status = OK, body = Tournament)))]
pub async fn remove_player(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path((id, player)): Path<(String, String)>,
) -> Result<Response> {
    let access = Access::to_organise(&app, &id, &user).await?;
    let (mut tx, row) = rows::begin(&app.db, access.row.id).await?;
    let entered = entrants::all(&mut tx, &row).await?;
    let entrant = entered.iter().find(|entrant| entrant.player().public_id == player);
    let entrant = entrant.ok_or_else(|| Code::NotFound.because("no such player has entered"))?;
    row.check_not_over(time::now())?;
    entrants::remove(&mut tx, row.id, entrant.id).await?;
    let entry = access.log(ClubAction::RemovePlayer).map(|entry| entry.to([entrant.id]));
    access::commit(tx, entry.filter(|_| entrant.status != EntrantStatus::Removed)).await?;
    app.hub.notifier().announce(&player);
    overview::reply(&app, access, Pairings::Current).await
}
