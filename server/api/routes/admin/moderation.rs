//! What an administrator does to a user.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Admin;
use crate::api::routes::accounts::manage::NewNickname;
use crate::api::state::AppState;
use crate::base::fields::{Nickname, Password, check_length};
use crate::base::problem::{Problem, Result};
use crate::base::{random, text};
use crate::platform::db::Tx;
use crate::services::interventions;
use crate::store::audit::{self, AuditAction, AuditEntry};
use crate::store::users::{self, Role, User};
use crate::store::{credentials, tickets};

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

async fn audit_and_commit(mut tx: Tx, audit_entry: AuditEntry) -> sqlx::Result<()> {
    audit_entry.store(&mut tx).await?;
    tx.commit().await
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
/// that is still waiting. A match that has begun goes on, with their clock running.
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
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    users::ban(&mut tx, user.id, reason).await?;
    tickets::leave(&mut tx, user.id).await?;
    audit_and_commit(tx, AuditEntry::by(&admin.0, AuditAction::Ban).to(user.id).with(reason))
        .await?;
    app.hub.end_sessions_of(&user.public_id, None);
    interventions::leave_waiting_tables(&app.db, &*app.hub, &user).await?;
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
    audit_and_commit(tx, AuditEntry::by(&admin.0, AuditAction::Unban).to(user.id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Rename a user
#[utoipa::path(post, path = "/admin/users/{id}/rename", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewNickname, responses((status = NO_CONTENT)))]
pub async fn rename(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Body(form): Body<NewNickname>,
) -> Result<StatusCode> {
    let nickname = Nickname::parse(&form.nickname)?;
    let (mut tx, user) = begin_on(&app, &id).await?;
    let renamed = users::rename(&mut tx, user.id, &nickname).await?;
    let change = format!("{} → {}", user.nickname, renamed.nickname);
    audit_and_commit(tx, AuditEntry::by(&admin.0, AuditAction::Rename).to(user.id).with(change))
        .await?;
    interventions::announce_nickname(&app.db, &*app.hub, &renamed).await;
    Ok(StatusCode::NO_CONTENT)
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
    credentials::set_password(&mut tx, user.id, hash, None).await?;
    audit_and_commit(tx, AuditEntry::by(&admin.0, AuditAction::ResetPassword).to(user.id)).await?;
    app.hub.end_sessions_of(&user.public_id, None);
    Ok(Json(GeneratedPassword { password }))
}

#[derive(Deserialize, ToSchema)]
pub struct NewRole {
    /// `player` or `admin`.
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
    audit_and_commit(tx, AuditEntry::by(&admin.0, AuditAction::SetRole).to(user.id).with(name))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
