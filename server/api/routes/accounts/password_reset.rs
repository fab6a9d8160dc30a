//! Resetting a forgotten password through a link in a mail.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fields::{Email, Password};
use super::sign_in::{Session, session};
use super::{reset_links, sessions, users};
use crate::app::App;
use crate::http::{Address, Body, Device};
use crate::limits::Limit;
use crate::mail::Mailer;
use crate::problem::{Code, Problem, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(describe_site))
        .routes(routes!(forgot_password))
        .routes(routes!(reset_password))
}

#[derive(Serialize, ToSchema)]
struct Site {
    /// Whether a forgotten password can be reset by email.
    password_reset: bool,
}

/// What this site offers
#[utoipa::path(get, path = "/site", tag = "accounts", responses((status = OK, body = Site)))]
async fn describe_site(State(app): State<App>) -> Json<Site> {
    Json(Site { password_reset: app.mailer.is_some() })
}

#[derive(Deserialize, ToSchema)]
struct ForgottenPassword {
    email: String,
}

/// Ask for a reset link
///
/// The answer is the same whether or not an account has this email. The mail is Chinese if
/// `Accept-Language` begins with `zh`. On a site that sends no mail, this is `not_found`.
#[utoipa::path(post, path = "/auth/forgot", tag = "accounts", request_body = ForgottenPassword,
    responses((status = NO_CONTENT)))]
async fn forgot_password(
    State(app): State<App>,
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
    app.clients.spawn(mail_link(app.clone(), mailer, email, device.prefers_chinese));
    Ok(StatusCode::NO_CONTENT)
}

async fn mail_link(app: App, mailer: Mailer, email: Email, in_chinese: bool) {
    let (user, token) = match reset_links::issue(&app.db, &email.key).await {
        Ok(Some(issued)) => issued,
        Ok(None) => return,
        Err(error) => return tracing::error!(%error, "cannot store a reset link"),
    };
    // After the #, the token reaches no proxy's log.
    let (name, link) = (&user.nickname, format!("{}/reset#{token}", mailer.site));
    let (subject, body) = if in_chinese {
        let body = format!(
            "{name}，你好：\n\n请打开下面的链接，设置新密码。链接一小时内有效，只能用一次。\n\n{link}\n\n\
             如果这不是你的操作，不用理会这封邮件，你的密码不会改变。\n"
        );
        ("重设你的 Ambush 密码", body)
    } else {
        let body = format!(
            "Hello {name},\n\nOpen this link to choose a new password. It works once, within an \
             hour.\n\n{link}\n\nIf you did not ask for it, ignore this mail, and your password \
             stays as it is.\n"
        );
        ("Reset your Ambush password", body)
    };
    mailer.send(user.email.as_deref().unwrap_or_default(), subject, body).await;
}

#[derive(Deserialize, ToSchema)]
struct PasswordReset {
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
async fn reset_password(
    State(app): State<App>,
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
    users::set_password(&mut tx, user.id, hash, None).await?;
    let grant = sessions::start(&mut tx, user.id, &device).await?;
    tx.commit().await?;
    app.hub.end_sessions_of(&user.public_id, None);
    session(&app, grant).await
}
