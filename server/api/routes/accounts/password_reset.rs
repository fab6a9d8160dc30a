//! Resetting a forgotten password through a link in a mail.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::email::{check_sends_mail, mail_link};
use super::session::{self, Session, SessionReply};
use crate::api::body::Body;
use crate::api::device::Device;
use crate::api::refresh_cookie::RefreshCookie;
use crate::api::state::AppState;
use crate::base::fields::{Email, Password};
use crate::base::problem::{Problem, Result};
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::mail_links::{self, Purpose};
use crate::store::{credentials, sessions};

#[derive(Deserialize, ToSchema)]
pub struct ForgottenPassword {
    email: String,
}

/// Ask for a reset link
///
/// The answer is the same whether or not an account has this email. The mail is Chinese if
/// `Accept-Language` begins with `zh`. On a site that sends no mail, this is `not_found`.
#[utoipa::path(post, path = "/auth/forgot", tag = "accounts", request_body = ForgottenPassword,
    responses((status = NO_CONTENT)))]
pub async fn forgot_password(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    Body(form): Body<ForgottenPassword>,
) -> Result<StatusCode> {
    check_sends_mail(&app)?;
    let blank = || Problem::invalid("email", "give your account's email").with_reason("too_short");
    let email = Email::parse(Some(&form.email))?.ok_or_else(blank)?;
    app.limits.check(Limit::ResetRequest, address).await?;
    mail_link(&app, Purpose::Password, &email.key, &device).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct PasswordReset {
    /// What follows the `#` in the link.
    token: String,
    /// The new one, of 8 to 128 characters.
    password: String,
}

/// Choose a new password with a reset link
///
/// It signs the user in, and ends their other sessions and links.
#[utoipa::path(post, path = "/auth/reset", tag = "accounts", request_body = PasswordReset,
    responses((status = OK, body = Session)))]
pub async fn reset_password(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    cookie: RefreshCookie,
    Body(form): Body<PasswordReset>,
) -> Result<SessionReply> {
    app.limits.check(Limit::SignIn, address).await?;
    // A dead link is refused before any time goes into hashing.
    mail_links::owner(&app.db, &form.token, Purpose::Password).await?;
    let hash = app.passwords.hash(Password::parse(&form.password)?).await?;
    let (mut tx, user) = mail_links::begin_with(&app.db, &form.token, Purpose::Password).await?;
    credentials::set_password(&mut tx, user.id, hash, None).await?;
    let grant = sessions::start(&mut tx, user.id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    app.hub.end_sessions_of(&user.public_id, None);
    session::reply(&app, &cookie, grant).await
}
