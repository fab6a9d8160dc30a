//! Registering, signing in and signing out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::fields::{Email, Nickname, Password};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text;
use crate::platform::http::{Address, Device};
use crate::platform::limits::Limit;
use crate::services::{guest_names, interventions};
use crate::store::credentials;
use crate::store::sessions::{self, EndedSession, Grant, RefreshResult};
use crate::store::users::{self, Credentials, Role, User};

#[derive(Serialize, ToSchema)]
pub struct Session {
    access_token: String,
    refresh_token: String,
    /// The seconds that the access token lasts.
    expires_in: u64,
    user: User,
}

pub async fn session(app: &AppState, grant: Grant) -> Result<Json<Session>> {
    let user = users::by_id(&app.db, grant.user).await?;
    user.check_not_banned()?;
    app.activity.note(user.id);
    Ok(Json(Session {
        access_token: app.tokens.issue(&user.public_id, &grant.session)?,
        refresh_token: grant.refresh_token,
        expires_in: app.tokens.lifetime.as_secs(),
        user,
    }))
}

#[derive(Deserialize, ToSchema)]
pub struct Registration {
    /// 2 to 30 characters of any script, without `@`, control or invisible characters.
    nickname: String,
    /// 8 to 128 characters.
    password: String,
    email: Option<String>,
}

/// Register
///
/// With a guest's token, that guest becomes the registered user and keeps its records and matches.
#[utoipa::path(post, path = "/auth/register", tag = "accounts", security((), ("token" = [])),
    request_body = Registration, responses((status = CREATED, body = Session)))]
pub async fn register(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    caller: Option<Caller>,
    Body(form): Body<Registration>,
) -> Result<(StatusCode, Json<Session>)> {
    let nickname = Nickname::parse(&form.nickname)?;
    let password = Password::parse(&form.password)?;
    let email = Email::parse(form.email.as_deref())?;
    app.limits.check(Limit::SignUp, address).await?;
    let credentials = Credentials { email, password_hash: app.passwords.hash(password).await? };
    let guest = caller.filter(|caller| caller.user.guest).map(|caller| caller.user.id);

    let mut tx = app.db.begin().await?;
    let id = match guest {
        Some(id) => id,
        None => users::insert(&mut tx, &nickname, Role::Player).await?,
    };
    users::register(&mut tx, id, &nickname, credentials).await?;
    let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
    tx.commit().await?;

    let session = session(&app, grant).await?;
    if guest.is_some() {
        interventions::announce_nickname(&app.db, &*app.hub, &session.user).await;
    }
    Ok((StatusCode::CREATED, session))
}

#[derive(Deserialize, ToSchema)]
pub struct Login {
    /// A nickname or an email.
    login: String,
    password: String,
}

/// Sign in
#[utoipa::path(post, path = "/auth/login", tag = "accounts", request_body = Login,
    responses((status = OK, body = Session)))]
pub async fn login(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    Body(form): Body<Login>,
) -> Result<Json<Session>> {
    app.limits.check(Limit::SignIn, address).await?;
    app.limits.check(Limit::PasswordGuess, (address, text::fold(&form.login))).await?;
    let (id, hash) = credentials::by_login(&app.db, &form.login).await?.unzip();
    let is_right = app.passwords.verify(Password::attempt(&form.password), hash.clone()).await?;
    let wrong = || Code::BadCredentials.because("the login or the password is wrong");
    let id = id.filter(|_| is_right).ok_or_else(wrong)?;
    let mut tx = app.db.begin().await?;
    if !credentials::still_has_password(&mut tx, id, hash.as_deref()).await? {
        return Err(wrong());
    }
    // Before a session is stored, so that a refusal leaves none behind.
    users::by_id(&mut tx, id).await?.check_not_banned()?;
    let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    session(&app, grant).await
}

/// Play as a guest
///
/// The generated nickname is Chinese if `Accept-Language` begins with `zh`, and otherwise English.
#[utoipa::path(post, path = "/auth/guest", tag = "accounts",
    responses((status = CREATED, body = Session)))]
pub async fn guest(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
) -> Result<(StatusCode, Json<Session>)> {
    app.limits.check(Limit::SignUp, address).await?;
    let mut tx = app.db.begin().await?;
    for digits in 2..=9 {
        let nickname = Nickname::parse(&guest_names::invent(device.prefers_chinese, digits))?;
        let id = match users::insert(&mut tx, &nickname, Role::Player).await {
            Err(problem) if problem.code == Code::NicknameTaken => continue,
            inserted => inserted?,
        };
        let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
        tx.commit().await?;
        return Ok((StatusCode::CREATED, session(&app, grant).await?));
    }
    Err(Problem::unavailable())
}

#[derive(Deserialize, ToSchema)]
pub struct RefreshToken {
    refresh_token: String,
}

/// Get new tokens
///
/// A refresh token works until its successor has been used. Using it after that ends the session.
#[utoipa::path(post, path = "/auth/refresh", tag = "accounts", request_body = RefreshToken,
    responses((status = OK, body = Session)))]
pub async fn refresh(
    State(app): State<Arc<AppState>>,
    address: Address,
    Body(form): Body<RefreshToken>,
) -> Result<Json<Session>> {
    app.limits.check(Limit::SignIn, address).await?;
    match sessions::refresh(&app.db, &form.refresh_token).await? {
        RefreshResult::Granted(grant) => session(&app, grant).await,
        RefreshResult::Revoked(EndedSession { user, session }) => {
            tracing::warn!(session, "a spent refresh token was used, so its session is revoked");
            app.hub.end_session(&user, &session);
            Err(no_session())
        }
        RefreshResult::Refused => Err(no_session()),
    }
}

/// Sign out
///
/// The session's tokens and sockets stop working.
#[utoipa::path(post, path = "/auth/logout", tag = "accounts", request_body = RefreshToken,
    responses((status = NO_CONTENT)))]
pub async fn logout(
    State(app): State<Arc<AppState>>,
    address: Address,
    Body(form): Body<RefreshToken>,
) -> Result<StatusCode> {
    app.limits.check(Limit::SignIn, address).await?;
    let ended = sessions::end(&app.db, &form.refresh_token).await?.ok_or_else(no_session)?;
    app.hub.end_session(&ended.user, &ended.session);
    Ok(StatusCode::NO_CONTENT)
}

fn no_session() -> Problem {
    Code::Unauthorized.because("this refresh token belongs to no live session; sign in again")
}

/// Who I am
#[utoipa::path(get, path = "/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = User)))]
pub async fn me(caller: Caller) -> Json<User> {
    Json(caller.user)
}
