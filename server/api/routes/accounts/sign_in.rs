//! Signing in, staying signed in, and signing out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::ToSchema;

use super::session::{self, Session, SessionReply};
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::device::Device;
use crate::api::refresh_cookie::RefreshCookie;
use crate::api::state::AppState;
use crate::base::fields::Password;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::credentials;
use crate::store::sessions::{self, EndedSession, RefreshResult, Rotation};
use crate::store::users::{self, User};

#[derive(Deserialize, ToSchema)]
pub struct Login {
    /// A nickname or an email.
    login: String,
    password: String,
    /// Whether a banned user gets a session, which serves only to download or delete their data.
    despite_ban: Option<bool>,
}

/// Sign in
#[utoipa::path(post, path = "/auth/login", tag = "accounts", request_body = Login,
    responses((status = OK, body = Session)))]
pub async fn login(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    cookie: RefreshCookie,
    Body(form): Body<Login>,
) -> Result<SessionReply> {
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
    if form.despite_ban != Some(true) {
        users::by_id(&mut tx, id).await?.check_not_banned()?;
    }
    let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    session::reply(&app, &cookie, grant).await
}

#[derive(Deserialize, ToSchema)]
pub struct RefreshToken {
    /// With the header `Ambush-Refresh: cookie`, leave it out to use the cookie's.
    refresh_token: Option<String>,
    /// In a refresh: whether a banned user gets a token, as in a login.
    despite_ban: Option<bool>,
}

impl RefreshToken {
    /// `None` for a browser that has no cookie.
    fn or_from<'a>(&'a self, cookie: &'a RefreshCookie) -> Result<Option<&'a str>> {
        match self.refresh_token.as_deref() {
            None | Some("") if cookie.is_wanted => Ok(cookie.token.as_deref()),
            None => Err(Problem::invalid("refresh_token", "missing field `refresh_token`")),
            given => Ok(given),
        }
    }
}

/// Get new tokens
///
/// A refresh token works until its successor has been used. Using it after that ends the session.
/// A token in the cookie has no successor. A browser that asks with no cookie gets 204.
#[utoipa::path(post, path = "/auth/refresh", tag = "accounts", request_body = RefreshToken,
    responses((status = OK, body = Session), (status = NO_CONTENT)))]
pub async fn refresh(
    State(app): State<Arc<AppState>>,
    address: Address,
    cookie: RefreshCookie,
    Body(form): Body<RefreshToken>,
) -> Result<Response> {
    let Some(token) = form.or_from(&cookie)? else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    app.limits.check(Limit::SignIn, address).await?;
    // Add to Home Screen copies the cookie, and both copies must go on working.
    let rotation = if cookie.is_wanted { Rotation::SameToken } else { Rotation::NewToken };
    match sessions::refresh(&app.db, token, rotation).await? {
        RefreshResult::Granted(grant) => {
            if form.despite_ban != Some(true) {
                users::by_id(&app.db, grant.user).await?.check_not_banned()?;
            }
            return Ok(session::reply(&app, &cookie, grant).await?.into_response());
        }
        RefreshResult::Revoked(EndedSession { user, session }) => {
            tracing::warn!(session, "a spent refresh token was used, so its session is revoked");
            app.hub.end_session(&user, &session);
        }
        RefreshResult::Refused => {}
    }
    Ok((forget(&cookie, token), no_session()).into_response())
}

/// Sign out
///
/// The session's tokens and sockets stop working. With the cookie, it always succeeds.
#[utoipa::path(post, path = "/auth/logout", tag = "accounts", request_body = RefreshToken,
    responses((status = NO_CONTENT)))]
pub async fn logout(
    State(app): State<Arc<AppState>>,
    address: Address,
    cookie: RefreshCookie,
    Body(form): Body<RefreshToken>,
) -> Result<(StatusCode, HeaderMap)> {
    let Some(token) = form.or_from(&cookie)? else {
        return Ok((StatusCode::NO_CONTENT, HeaderMap::new()));
    };
    app.limits.check(Limit::SignIn, address).await?;
    match sessions::end(&app.db, token).await? {
        Some(ended) => app.hub.end_session(&ended.user, &ended.session),
        None if cookie.is_wanted => {}
        None => return Err(no_session()),
    }
    Ok((StatusCode::NO_CONTENT, forget(&cookie, token)))
}

/// Clears the cookie, unless it belongs to another session than `dead_token`.
fn forget(cookie: &RefreshCookie, dead_token: &str) -> HeaderMap {
    if cookie.token.as_deref() == Some(dead_token) { cookie.clear() } else { HeaderMap::new() }
}

fn no_session() -> Problem {
    let detail = "this refresh token belongs to no live session; sign in again";
    Code::Unauthorized.because(detail).with_reason("session_ended")
}

/// Who I am
#[utoipa::path(get, path = "/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = User)))]
pub async fn me(caller: Caller) -> Json<User> {
    Json(caller.user)
}
