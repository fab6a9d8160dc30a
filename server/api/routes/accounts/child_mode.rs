//! Child mode, which a parent sets and ends with a PIN.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::email::{check_sends_mail, mail_link};
use super::pin_proof::begin_with_pin;
use crate::api::body::Body;
use crate::api::caller::{Caller, Token};
use crate::api::device::Device;
use crate::api::state::AppState;
use crate::base::fields::Password;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time_zone;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::services::interventions;
use crate::store::child_modes::{self, ChildSettings};
use crate::store::mail_links::{self, Purpose};
use crate::store::play_time::ChildMode;
use crate::store::users;

const DAILY_MINUTES: RangeInclusive<u32> = 1..=1_440;

/// Whether child mode is on, and what is left of today's minutes
#[utoipa::path(get, path = "/me/child-mode", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = ChildMode)))]
pub async fn get_child_mode(
    State(app): State<Arc<AppState>>,
    Token(claims): Token,
) -> Result<Json<ChildMode>> {
    let Caller { user, .. } = Caller::look_up_despite_ban(&app, &claims).await?;
    Ok(Json(app.play_time.status(&app.db, user.id).await?))
}

#[derive(Deserialize, ToSchema)]
pub struct ChildModeForm {
    /// 4 to 8 digits. Once child mode is on, it must be the PIN that began it.
    pin: String,
    /// 1 to 1,440. Leave it out for no limit.
    daily_minutes: Option<u32>,
    /// Whose midnight begins a day, such as `Asia/Shanghai` or `+08:00`. The default is UTC.
    time_zone: Option<String>,
}

impl ChildModeForm {
    fn settings(&self) -> Result<ChildSettings> {
        if self.daily_minutes.is_some_and(|minutes| !DAILY_MINUTES.contains(&minutes)) {
            let detail = "daily_minutes is 1 to 1440; leave it out for no limit";
            return Err(Problem::invalid("daily_minutes", detail));
        }
        let (_, time_zone) = time_zone::parse(self.time_zone.as_deref().unwrap_or("UTC"))?;
        Ok(ChildSettings { daily_minutes: self.daily_minutes, time_zone })
    }
}

/// Begin child mode, or change its settings
///
/// The user leaves the queue and the lobby's tables. Matches that have begun go on.
#[utoipa::path(put, path = "/me/child-mode", tag = "accounts", security(("token" = [])),
    request_body = ChildModeForm, responses((status = OK, body = ChildMode)))]
pub async fn put_child_mode(
    State(app): State<Arc<AppState>>,
    Token(claims): Token,
    Body(form): Body<ChildModeForm>,
) -> Result<Json<ChildMode>> {
    // Our client checks the PIN here before it deletes a child's account, banned or not.
    let Caller { user, .. } = Caller::look_up_despite_ban(&app, &claims).await?;
    let (pin, settings) = (Password::parse_pin(&form.pin)?, form.settings()?);
    app.limits.check(Limit::Command, user.id).await?;
    let tx = match begin_with_pin(&app, &user, &form.pin).await? {
        Some(mut tx) => {
            child_modes::change(&mut tx, user.id, settings).await?;
            tx
        }
        None => {
            let pin_hash = app.passwords.hash(pin).await?;
            let mut tx = app.db.begin().await?;
            if users::lock(&mut tx, &user.public_id).await?.child_mode {
                // Another request began it just now. Sent again, this one is checked against its PIN.
                return Err(Problem::unavailable());
            }
            child_modes::begin(&mut tx, user.id, pin_hash, settings).await?;
            tx
        }
    };
    tx.commit().await?;
    app.hub.note_user_change(&user.public_id);
    interventions::keep_from_strangers(&app.db, &*app.hub, &user).await?;
    Ok(Json(app.play_time.status(&app.db, user.id).await?))
}

#[derive(Deserialize, ToSchema)]
pub struct Pin {
    pin: String,
}

/// End child mode
///
/// If it is not on, this succeeds and changes nothing.
#[utoipa::path(post, path = "/me/child-mode/end", tag = "accounts", security(("token" = [])),
    request_body = Pin, responses((status = NO_CONTENT)))]
pub async fn end_child_mode(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<Pin>,
) -> Result<StatusCode> {
    if let Some(mut tx) = begin_with_pin(&app, &user, &form.pin).await? {
        child_modes::end(&mut tx, user.id).await?;
        tx.commit().await?;
        app.hub.note_user_change(&user.public_id);
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Mail a link that resets the PIN
///
/// It goes only to a confirmed email.
#[utoipa::path(post, path = "/me/child-mode/forgot", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn forgot_pin(
    State(app): State<Arc<AppState>>,
    device: Device,
    Caller { user, .. }: Caller,
) -> Result<StatusCode> {
    child_modes::check_is_on(&user)?;
    let Some(email) = user.email.as_deref().filter(|_| Purpose::Pin.trusts(user.email_status))
    else {
        let detail = "this account has no confirmed email; ask the site's administrator";
        return Err(Code::Forbidden.because(detail).with_reason("no_confirmed_email"));
    };
    check_sends_mail(&app)?;
    mail_link(&app, Purpose::Pin, email, &device).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct PinReset {
    /// What follows the `#` in the link.
    token: String,
    /// The new one, of 4 to 8 digits.
    pin: String,
}

/// Choose a new PIN with a mailed link
///
/// It signs nobody in.
#[utoipa::path(post, path = "/auth/reset-pin", tag = "accounts", request_body = PinReset,
    responses((status = NO_CONTENT)))]
pub async fn reset_pin(
    State(app): State<Arc<AppState>>,
    address: Address,
    Body(form): Body<PinReset>,
) -> Result<StatusCode> {
    app.limits.check(Limit::SignIn, address).await?;
    // A dead link is refused before any time goes into hashing.
    mail_links::owner(&app.db, &form.token, Purpose::Pin).await?;
    let hash = app.passwords.hash(Password::parse_pin(&form.pin)?).await?;
    let (mut tx, user) = mail_links::begin_with(&app.db, &form.token, Purpose::Pin).await?;
    child_modes::set_pin(&mut tx, user.id, hash).await?;
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
