//! Resetting a forgotten password through a link in a mail.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sign_in::{Session, session};
use crate::api::body::Body;
use crate::api::state::AppState;
use crate::base::fields::{Email, Password};
use crate::base::problem::{Code, Problem, Result};
use crate::platform::http::{Address, Device};
use crate::platform::limits::Limit;
use crate::services::reset_mail;
use crate::store::{credentials, reset_links, sessions, users};

#[derive(Serialize, ToSchema)]
pub struct Site {
    /// Whether a forgotten password can be reset by email.
    password_reset: bool,
}

/// What this site offers
#[utoipa::path(get, path = "/site", tag = "accounts", responses((status = OK, body = Site)))]
pub async fn describe_site(State(app): State<Arc<AppState>>) -> Json<Site> {
    Json(Site { password_reset: app.mailer.is_some() })
}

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
    let no_mail = || Code::NotFound.because("this site sends no mail; ask its administrator");
    let mailer = app.mailer.clone().ok_or_else(no_mail)?;
    let blank = || Problem::invalid("email", "give your account's email").with_reason("too_short");
    let email = Email::parse(Some(&form.email))?.ok_or_else(blank)?;
    app.limits.check(Limit::ResetRequest, address).await?;
    app.limits.check(Limit::ResetMail, &email.key).await?;
    // Even the look-up comes after the answer, whose timing therefore tells nothing.
    app.shutdown.clients.spawn(reset_mail::send(
        app.db.clone(),
        mailer,
        email,
        device.prefers_chinese,
    ));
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
    Body(form): Body<PasswordReset>,
) -> Result<Json<Session>> {
    let expired = || {
        Problem::invalid("token", "this link is old or used; ask for another")
            .with_reason("expired")
    };
    app.limits.check(Limit::SignIn, address).await?;
    let user = reset_links::owner(&app.db, &form.token).await?.ok_or_else(expired)?;
    let hash = app.passwords.hash(Password::parse(&form.password)?).await?;

    let mut tx = app.db.begin().await?;
    users::lock(&mut tx, &user.public_id).await?.check_not_banned()?;
    // Under the lock, so that a link which is opened twice at once works once.
    reset_links::owner(&mut tx, &form.token).await?.ok_or_else(expired)?;
    credentials::set_password(&mut tx, user.id, hash, None).await?;
    let grant = sessions::start(&mut tx, user.id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    app.hub.end_sessions_of(&user.public_id, None);
    session(&app, grant).await
}
