//! A user's email, and the link that confirms it.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::password_proof::PasswordProof;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::device::Device;
use crate::api::state::AppState;
use crate::base::fields::Email;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::services::link_mail::LinkMail;
use crate::store::credentials;
use crate::store::mail_links::{self, Purpose};
use crate::store::users::{self, EmailStatus, User};

pub fn check_sends_mail(app: &AppState) -> Result<()> {
    let no_mail = || Code::NotFound.because("this site sends no mail; ask its administrator");
    app.mailer.as_ref().map(drop).ok_or_else(no_mail)
}

/// Even the look-up of the address comes after the answer, whose timing therefore tells nothing.
pub async fn mail_link(app: &AppState, purpose: Purpose, to: &str, device: &Device) -> Result<()> {
    let email_key = text::fold(to);
    let limit = if purpose == Purpose::Email { Limit::ConfirmMail } else { Limit::ResetMail };
    app.limits.check(limit, &email_key).await?;
    if let Some(mailer) = app.mailer.clone() {
        let mail = LinkMail { purpose, email_key, in_chinese: device.prefers_chinese };
        app.shutdown.clients.spawn(mail.send(app.db.clone(), mailer));
    }
    Ok(())
}

/// Mails the link if the email waits for one. Past the limit none goes, and the user can ask later.
pub async fn ask_to_confirm(app: &AppState, user: &User, device: &Device) {
    if user.email_status == EmailStatus::Pending {
        let _ = mail_confirmation(app, user, device).await;
    }
}

async fn mail_confirmation(app: &AppState, user: &User, device: &Device) -> Result<()> {
    let no_email =
        || Problem::invalid("email", "this account has no email").with_reason("no_email");
    let email = user.email.as_deref().ok_or_else(no_email)?;
    app.limits.check(Limit::ConfirmMail, user.id).await?;
    mail_link(app, Purpose::Email, email, device).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewEmail {
    /// Null or blank for none.
    #[schema(required)]
    #[serde(deserialize_with = "Option::deserialize")]
    email: Option<String>,
    /// The present password.
    password: String,
    /// Whether to mail a link to the email, which can reset nothing until that has been opened.
    confirm_email: Option<bool>,
}

/// Change or remove my email
#[utoipa::path(put, path = "/me/email", tag = "accounts", security(("token" = [])),
    request_body = NewEmail, responses((status = OK, body = User)))]
pub async fn change_email(
    State(app): State<Arc<AppState>>,
    device: Device,
    Caller { user, .. }: Caller,
    Body(form): Body<NewEmail>,
) -> Result<Json<User>> {
    // The email could reset the parent's PIN.
    user.check_not_child()?;
    user.check_registered()?;
    let email = Email::parse(form.email.as_deref())?;
    let mut tx = PasswordProof::by(&app, &user, &[&form.password]).await?.begin(&app).await?;
    let user = users::lock(&mut tx, &user.public_id).await?;
    let needs_confirming = form.confirm_email.unwrap_or(false);
    credentials::set_email(&mut tx, &user, email.as_ref(), needs_confirming).await?;
    let user = users::by_id(&mut tx, user.id).await?;
    tx.commit().await?;
    app.hub.note_user_change(&user.public_id);
    ask_to_confirm(&app, &user, &device).await;
    Ok(Json(user))
}

/// Mail me a link that confirms my email
#[utoipa::path(post, path = "/me/email/confirmation", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn send_confirmation(
    State(app): State<Arc<AppState>>,
    device: Device,
    Caller { user, .. }: Caller,
) -> Result<StatusCode> {
    check_sends_mail(&app)?;
    mail_confirmation(&app, &user, &device).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct EmailConfirmation {
    /// What follows the `#` in the link.
    token: String,
}

/// Confirm an email with the link that was mailed to it
///
/// It signs nobody in, and the link may be opened again.
#[utoipa::path(post, path = "/auth/confirm-email", tag = "accounts",
    request_body = EmailConfirmation, responses((status = NO_CONTENT)))]
pub async fn confirm_email(
    State(app): State<Arc<AppState>>,
    address: Address,
    Body(form): Body<EmailConfirmation>,
) -> Result<StatusCode> {
    app.limits.check(Limit::SignIn, address).await?;
    let (mut tx, user) = mail_links::begin_with(&app.db, &form.token, Purpose::Email).await?;
    credentials::confirm_email(&mut tx, user.id).await?;
    tx.commit().await?;
    app.hub.note_user_change(&user.public_id);
    Ok(StatusCode::NO_CONTENT)
}
