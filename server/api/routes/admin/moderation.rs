//! What an administrator does to a user.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::{Admin, NewNickname, Nickname, Password, User, check_length, users};
use crate::app::App;
use crate::audit::{self, Action, Deed};
use crate::db::{Tx, sql};
use crate::http::Body;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;
use crate::{matches, queue, random, text};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(ban))
        .routes(routes!(unban))
        .routes(routes!(rename))
        .routes(routes!(reset_users_password))
        .routes(routes!(set_role))
}

/// Locks the user. Administrators cannot lock themselves out.
async fn begin_on_another(app: &App, admin: &Admin, id: &str) -> Result<(Tx, User)> {
    if admin.0.public_id == id {
        return Err(
            Problem::invalid("id", "you cannot do this to yourself").with_reason("yourself")
        );
    }
    begin_on(app, id).await
}

async fn begin_on(app: &App, id: &str) -> Result<(Tx, User)> {
    let mut tx = app.db.begin().await?;
    let user = users::lock(&mut tx, id).await?;
    Ok((tx, user))
}

async fn log_and_commit(mut tx: Tx, deed: Deed) -> sqlx::Result<()> {
    deed.log(&mut tx).await?;
    tx.commit().await
}

fn check_registered(user: &User) -> Result<()> {
    if user.guest {
        return Err(Problem::invalid("id", "this guest must register first").with_reason("guest"));
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
struct Ban {
    /// 1 to 500 characters. Only administrators see it.
    reason: String,
}

/// Ban a user
///
/// Their tokens and sockets stop at once, and they leave the queue, the leaderboards and any table
/// that is still waiting. A match that has begun goes on, with their clock running.
#[utoipa::path(post, path = "/admin/users/{id}/ban", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = Ban, responses((status = NO_CONTENT)))]
async fn ban(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
    Body(form): Body<Ban>,
) -> Result<StatusCode> {
    let reason = text::trim(&form.reason);
    check_length("reason", reason, 1..=audit::LONGEST_DETAIL)?;
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    sql("UPDATE users SET banned_at = COALESCE(banned_at, ?), ban_reason = ? WHERE id = ?")
        .bind(Timestamp::now())
        .bind(reason)
        .bind(user.id)
        .execute(&mut tx)
        .await?;
    queue::leave(&mut tx, user.id).await?;
    log_and_commit(tx, Deed::by(&admin, Action::Ban).to(user.id).with(reason)).await?;
    app.hub.end_sessions_of(&user.public_id, None);
    matches::leave_waiting_tables(&app, &user).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lift a ban
///
/// The user's sessions work again, so a guest gets their account back too.
#[utoipa::path(post, path = "/admin/users/{id}/unban", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
async fn unban(admin: Admin, State(app): State<App>, Path(id): Path<String>) -> Result<StatusCode> {
    let (mut tx, user) = begin_on(&app, &id).await?;
    let update = sql("UPDATE users SET banned_at = NULL, ban_reason = NULL WHERE id = ?");
    update.bind(user.id).execute(&mut tx).await?;
    log_and_commit(tx, Deed::by(&admin, Action::Unban).to(user.id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Rename a user
#[utoipa::path(post, path = "/admin/users/{id}/rename", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewNickname, responses((status = NO_CONTENT)))]
async fn rename(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
    Body(form): Body<NewNickname>,
) -> Result<StatusCode> {
    let nickname = Nickname::parse(&form.nickname)?;
    let (mut tx, user) = begin_on(&app, &id).await?;
    let renamed = users::rename(&mut tx, user.id, &nickname).await?;
    let change = format!("{} → {}", user.nickname, renamed.nickname);
    log_and_commit(tx, Deed::by(&admin, Action::Rename).to(user.id).with(change)).await?;
    matches::announce_nickname(&app, &renamed).await;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct GeneratedPassword {
    /// It is not shown again.
    password: String,
}

/// Give a user a new, random password
///
/// All their sessions end.
#[utoipa::path(post, path = "/admin/users/{id}/reset-password", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = GeneratedPassword)))]
async fn reset_users_password(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<GeneratedPassword>> {
    let password = random::password();
    let hash = app.passwords.hash(Password::parse(&password)?).await?;
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    check_registered(&user)?;
    users::set_password(&mut tx, user.id, hash, None).await?;
    log_and_commit(tx, Deed::by(&admin, Action::ResetPassword).to(user.id)).await?;
    app.hub.end_sessions_of(&user.public_id, None);
    Ok(Json(GeneratedPassword { password }))
}

#[derive(Deserialize, ToSchema)]
struct NewRole {
    /// `player` or `admin`.
    role: String,
}

/// Grant a role
#[utoipa::path(post, path = "/admin/users/{id}/role", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewRole, responses((status = NO_CONTENT)))]
async fn set_role(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
    Body(form): Body<NewRole>,
) -> Result<StatusCode> {
    let role = text::fold(&form.role);
    if ![users::PLAYER, users::ADMIN].contains(&role.as_str()) {
        return Err(Problem::invalid("role", format!("{role:?} is not player or admin")));
    }
    let (mut tx, user) = begin_on_another(&app, &admin, &id).await?;
    check_registered(&user)?;
    let update = sql("UPDATE users SET role = ? WHERE id = ?");
    update.bind(role.as_str()).bind(user.id).execute(&mut tx).await?;
    log_and_commit(tx, Deed::by(&admin, Action::SetRole).to(user.id).with(role)).await?;
    Ok(StatusCode::NO_CONTENT)
}
