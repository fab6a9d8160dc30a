//! What an administrator does to a user.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Admin;
use crate::api::routes::accounts::looks::NewNickname;
use crate::api::state::AppState;
use crate::base::fields::{Nickname, Password, check_length};
use crate::base::problem::{Problem, Result};
use crate::base::{random, text};
use crate::platform::db::Tx;
use crate::services::interventions;
use crate::store::audit::{self, AuditAction, AuditEntry};
use crate::store::users::{self, Role, User};
use crate::store::{child_modes, credentials, site_settings};

/// Locks the user. Administrators cannot lock themselves out.
async fn begin_on_another(app: &AppState, admin: &Admin, id: &str) -> Result<(Tx, User)> {
    if admin.0.public_id == id {
        return Err(
            Problem::invalid("id", "you cannot do this to yourself").with_reason("yourself")
        );
    }
    begin_on(app, id).await
}

async fn begin_on(app: &AppState, id: &str) -> Result<(Tx, User)> {
    let mut tx = app.db.begin().await?;
    let user = users::lock(&mut tx, id).await?;
    Ok((tx, user))
}

fn check_registered(user: &User) -> Result<()> {
    if user.guest {
        return Err(Problem::invalid("id", "this guest must register first").with_reason("guest"));
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
pub struct Ban {
    /// 1 to 500 characters. Only administrators see it.
    reason: String,
}

/// Ban a user
///
/// Their tokens and sockets stop at once, and they leave the queue, the leaderboards and any table
/// that is still waiting. A match that has begun is called off, so nobody loses it.
#[utoipa::path(post, path = "/admin/users/{id}/ban", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = Ban, responses((status = NO_CONTENT)))]
pub async fn ban(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Body(form): Body<Ban>,
) -> Result<StatusCode> {
    let reason = text::trim(&form.reason);
    check_length("reason", reason, 1..=audit::LONGEST_DETAIL)?;
    let (tx, user) = begin_on_another(&app, &admin, &id).await?;
    interventions::ban(&app.db, &*app.hub, tx, &admin.0, &user, reason).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lift a ban
///
/// The user's sessions work again, so a guest gets their account back too.
#[utoipa::path(post, path = "/admin/users/{id}/unban", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn unban(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let (mut tx, user) = begin_on(&app, &id).await?;
    users::unban(&mut tx, user.id).await?;
    AuditEntry::by(&admin.0, AuditAction::Unban).to(user.id).commit_with(tx).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Rename a user
///
/// The user cannot change the name again until it is unlocked.
#[utoipa::path(post, path = "/admin/users/{id}/rename", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewNickname, responses((status = NO_CONTENT)))]
pub async fn rename(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Body(form): Body<NewNickname>,
) -> Result<StatusCode> {
    let nickname = Nickname::parse(&form.nickname)?;
    let rules = site_settings::read(&app.db).await?.name_rules();
    let (mut tx, user) = begin_on(&app, &id).await?;
    if user.nickname != nickname.shown {
        rules.check(&nickname.shown, user.role == Role::Admin)?;
    }
    users::rename(&mut tx, &user, &nickname).await?;
    users::set_nickname_lock(&mut tx, user.id, user.id != admin.0.id).await?;
    let change = format!("{} → {}", user.nickname, nickname.shown);
    AuditEntry::by(&admin.0, AuditAction::Rename).to(user.id).with(change).commit_with(tx).await?;
    interventions::announce_looks(&app.db, &*app.hub, user.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Let a user choose their own nickname again
#[utoipa::path(post, path = "/admin/users/{id}/unlock-name", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn unlock_name(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let (mut tx, user) = begin_on(&app, &id).await?;
    if user.nickname_locked {
        users::set_nickname_lock(&mut tx, user.id, false).await?;
        AuditEntry::by(&admin.0, AuditAction::UnlockName).to(user.id).commit_with(tx).await?;
        app.hub.note_user_change(&user.public_id);
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct GeneratedPin {
    /// It is not shown again.
    pin: String,
}

/// Give a child's parent a new, random PIN
#[utoipa::path(post, path = "/admin/users/{id}/reset-pin", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = GeneratedPin)))]
pub async fn reset_users_pin(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<Json<GeneratedPin>> {
    let pin = random::pin();
    let hash = app.passwords.hash(Password::parse_pin(&pin)?).await?;
    let (mut tx, user) = begin_on(&app, &id).await?;
    user.check_not_pupil()?;
    child_modes::check_is_on(&user)?;
    child_modes::set_pin(&mut tx, user.id, hash).await?;
    AuditEntry::by(&admin.0, AuditAction::ResetPin).to(user.id).commit_with(tx).await?;
    Ok(Json(GeneratedPin { pin }))
}

#[derive(Serialize, ToSchema)]
pub struct GeneratedPassword {
    /// It is not shown again.
    password: String,
}

/// Give a user a new, random password
///
/// All their sessions end.
#[utoipa::path(post, path = "/admin/users/{id}/reset-password", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = GeneratedPassword)))]
pub async fn reset_users_password(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<Json<GeneratedPassword>> {
    let password = random::password();
    let hash = app.passwords.hash(Password::parse(&password)?).await?;
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    check_registered(&user)?;
    user.check_not_pupil()?;
    credentials::set_password(&mut tx, user.id, hash, None).await?;
    AuditEntry::by(&admin.0, AuditAction::ResetPassword).to(user.id).commit_with(tx).await?;
    app.hub.end_sessions_of(&user.public_id, None);
    Ok(Json(GeneratedPassword { password }))
}

#[derive(Deserialize, ToSchema)]
pub struct NewRole {
    #[schema(value_type = Role)]
    role: String,
}

/// Grant a role
#[utoipa::path(post, path = "/admin/users/{id}/role", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewRole, responses((status = NO_CONTENT)))]
pub async fn set_role(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Body(form): Body<NewRole>,
) -> Result<StatusCode> {
    let name = text::fold(&form.role);
    let unknown = |_| Problem::invalid("role", format!("{name:?} is not player or admin"));
    let role: Role = name.parse().map_err(unknown)?;
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    check_registered(&user)?;
    users::set_role(&mut tx, user.id, role).await?;
    AuditEntry::by(&admin.0, AuditAction::SetRole).to(user.id).with(name).commit_with(tx).await?;
    app.hub.note_user_change(&user.public_id);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct ClubMaker {
    club_maker: bool,
}

/// Name a user as one who may make clubs, or take that back
///
/// It matters only where the site's `anyone_makes_clubs` is off. Clubs that exist go on.
#[utoipa::path(post, path = "/admin/users/{id}/club-maker", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = ClubMaker, responses((status = NO_CONTENT)))]
pub async fn name_club_maker(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Body(ClubMaker { club_maker }): Body<ClubMaker>,
) -> Result<StatusCode> {
    let (mut tx, user) = begin_on(&app, &id).await?;
    check_registered(&user)?;
    if user.club_maker != club_maker {
        users::set_club_maker(&mut tx, user.id, club_maker).await?;
        let action = if club_maker { AuditAction::AllowClubs } else { AuditAction::DisallowClubs };
        AuditEntry::by(&admin.0, action).to(user.id).commit_with(tx).await?;
        app.hub.note_user_change(&user.public_id);
    }
    Ok(StatusCode::NO_CONTENT)
}
