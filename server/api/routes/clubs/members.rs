//! Who is in a club, who leads it, and leaving it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::lead;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::platform::limits::Limit;
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::rows::{self, ClubRole};
use crate::store::matches::club_games::{self, TakenSeat};
use crate::store::page::Page;
use crate::store::users;

#[derive(Serialize, ToSchema)]
pub struct PresentMember {
    #[serde(flatten)]
    member: ClubMember,
    /// Whether they have a socket open.
    online: bool,
    /// Whether they are in a club game. A leader also sees that a pupil is playing anything else.
    playing: bool,
    /// That club game, for a leader. Nobody who is in one can be seated.
    #[schema(required)]
    r#match: Option<String>,
}

/// A club's members, and who is online or playing
///
/// They come on one page, in the order in which they came. A leader sees everyone. A pupil sees the
/// pupils, by their nicknames. Any other member sees only themselves.
#[utoipa::path(get, path = "/clubs/{id}/members", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Page<PresentMember>)))]
pub async fn list_members(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Json<Page<PresentMember>>> {
    let club = rows::of_member(&app.db, &id, user.id).await?;
    let mut shown = members::all(&app.db, club.id).await?;
    shown.retain(|member| match club.role {
        ClubRole::Leader => true,
        ClubRole::Pupil => member.role == ClubRole::Pupil && !member.is_banned,
        ClubRole::Member => member.id == user.id,
    });
    let ids: Vec<&str> = shown.iter().map(|member| member.user_id.as_str()).collect();
    let online = app.hub.are_online(&ids).await;
    let seats = club_games::taken_seats(&app.db, club.id).await?;
    let describe = |(member, online)| present(member, online, &seats, club.role);
    Ok(Json(Page::whole(shown.into_iter().zip(online).map(describe).collect())))
}

fn present(
    mut member: ClubMember,
    online: bool,
    seats: &[TakenSeat],
    viewer: ClubRole,
) -> PresentMember {
    let is_for_leader = viewer == ClubRole::Leader;
    let own = || seats.iter().filter(|seat| seat.user_id == member.id);
    let club_game = own().rfind(|seat| seat.keeps_busy());
    let is_watched_over = is_for_leader && member.role == ClubRole::Pupil;
    let playing =
        club_game.is_some() || (is_watched_over && online && own().any(|seat| seat.is_in_memory));
    let r#match = club_game.filter(|_| is_for_leader).map(|seat| seat.public_id.clone());
    if !is_for_leader {
        member.name = None;
    }
    PresentMember { member, online, playing, r#match }
}

/// Leave a club, or as its leader take a member out of it
///
/// Their account is not touched. A pupil cannot leave, and nor can the last leader.
#[utoipa::path(delete, path = "/clubs/{id}/members/{user}", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), ("user" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn remove_member(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path((id, member)): Path<(String, String)>,
) -> Result<StatusCode> {
    let club = rows::of_member(&app.db, &id, user.id).await?.id;
    app.limits.check(Limit::Command, user.id).await?;
    let mut tx = rows::begin(&app.db, club).await?;
    let leadership = match Leadership::of(&mut tx, &id, user.id).await {
        Err(refusal) if member != user.public_id => return Err(refusal),
        leadership => leadership.ok(),
    };
    let member = members::one(&mut tx, club, &member).await?;
    member.check_is_no_pupil()?;
    members::remove(&mut tx, club, member.id).await?;
    if let Some(leadership) = leadership {
        leadership.log(ClubAction::RemoveMember).to([member.id]).store(&mut tx).await?;
    }
    tx.commit().await?;
    app.hub.notifier().announce(&member.user_id);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct MemberRole {
    /// `leader` or `member`.
    #[schema(value_type = ClubRole)]
    role: String,
}

/// Make a member a leader, or a leader a member
///
/// A leader is registered, and not in child mode.
#[utoipa::path(put, path = "/clubs/{id}/members/{user}/role", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), ("user" = String, Path)), request_body = MemberRole,
    responses((status = NO_CONTENT)))]
pub async fn set_member_role(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, member)): Path<(String, String)>,
    Body(form): Body<MemberRole>,
) -> Result<StatusCode> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let (role, action) = match text::fold(&form.role).parse() {
        Ok(ClubRole::Leader) => (ClubRole::Leader, ClubAction::MakeLeader),
        Ok(ClubRole::Member) => (ClubRole::Member, ClubAction::MakeMember),
        _ => return Err(Problem::invalid("role", "a role is leader or member")),
    };
    let mut tx = leadership.begin(&app.db).await?;
    let member = members::one(&mut tx, leadership.club.id, &member).await?;
    member.check_is_no_pupil()?;
    let user = users::lock(&mut tx, &member.user_id).await?;
    if role == ClubRole::Leader && (user.guest || user.child_mode || member.is_banned) {
        let detail = "a leader is a registered user, outside child mode";
        return Err(Problem::invalid("role", detail).with_reason("cannot_lead"));
    }
    if member.role != role {
        members::set_role(&mut tx, leadership.club.id, member.id, role).await?;
        leadership.log(action).to([member.id]).commit_with(tx).await?;
        app.hub.notifier().announce(&member.user_id);
    }
    Ok(StatusCode::NO_CONTENT)
}
