//! The ways into an account that a club made: the pupil's card, and a parent's link.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::session::{self, Session, SessionReply};
use crate::api::body::Body;
use crate::api::device::Device;
use crate::api::refresh_cookie::RefreshCookie;
use crate::api::state::AppState;
use crate::base::fields::{self, Password};
use crate::base::problem::{Code, Problem, Result};
use crate::base::random::SIGN_IN_CODE_LENGTH;
use crate::base::text;
use crate::platform::db::Tx;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::clubs::pupils::{self, HandOver};
use crate::store::clubs::rows;
use crate::store::{credentials, sessions, users};

#[derive(Deserialize, ToSchema)]
pub struct CardCode {
    /// The `sign_in_code`. Letter case, spaces and hyphens make no difference.
    code: String,
}

/// Sign in with a pupil's card
#[utoipa::path(post, path = "/auth/code", tag = "clubs", request_body = CardCode,
    responses((status = OK, body = Session)))]
pub async fn sign_in_with_code(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    cookie: RefreshCookie,
    Body(form): Body<CardCode>,
) -> Result<SessionReply> {
    app.limits.check_not_locked_out(Limit::WrongCode, address)?;
    app.limits.check(Limit::SignIn, address).await?;
    let found = find_card(&app, &form.code).await;
    // Again, or many guesses that come at once would all be answered.
    app.limits.check_not_locked_out(Limit::WrongCode, address)?;
    if found.as_ref().is_err_and(|problem| problem.code.status().is_client_error()) {
        app.limits.count_failure(Limit::WrongCode, address).await;
    }
    let hash = found?;
    let mut tx = app.db.begin().await?;
    let pupil = pupils::lock_code(&mut tx, hash).await?.ok_or_else(wrong_code)?;
    users::by_id(&mut tx, pupil).await?.check_not_banned()?;
    let grant = sessions::start(&mut tx, pupil, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    session::reply(&app, &cookie, grant).await
}

/// Gives the hash of its code.
async fn find_card(app: &AppState, typed: &str) -> Result<[u8; 32]> {
    let code = text::fold_code(typed);
    fields::check_length("code", &code, SIGN_IN_CODE_LENGTH..=SIGN_IN_CODE_LENGTH)?;
    let hash = app.sign_in_codes.hash(code).await?;
    pupils::with_code(&app.db, hash).await?.map(|_| hash).ok_or_else(wrong_code)
}

fn wrong_code() -> Problem {
    Code::BadCredentials.because("no card has this code; it may have been replaced")
}

#[derive(Deserialize, ToSchema)]
pub struct TakeOver {
    /// From the club's leader.
    token: String,
    /// For signing in with the child's nickname from now on: 8 to 128 characters.
    password: String,
    /// The parent's, for child mode: 4 to 8 digits.
    pin: String,
}

/// Take over a pupil's account, as their parent
///
/// The card and the earlier sessions stop working. The child keeps all that they have, and stays in
/// the club as a member. Sending the same again only signs in.
#[utoipa::path(post, path = "/auth/hand-over", tag = "clubs", request_body = TakeOver,
    responses((status = OK, body = Session)))]
pub async fn take_over_pupil(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    cookie: RefreshCookie,
    Body(form): Body<TakeOver>,
) -> Result<SessionReply> {
    app.limits.check(Limit::SignIn, address).await?;
    let link = pupils::hand_over_with(&app.db, &form.token).await?;
    let child = users::by_id(&app.db, link.user_id).await?;
    child.check_not_banned()?;
    let mut tx = if link.is_done {
        sign_in_again(&app, &link, &form).await?
    } else {
        take_over(&app, &link, &form).await?
    };
    let grant = sessions::start(&mut tx, child.id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    if !link.is_done {
        app.hub.end_sessions_of(&child.public_id, Some(&grant.session));
    }
    session::reply(&app, &cookie, grant).await
}

async fn take_over(app: &AppState, link: &HandOver, form: &TakeOver) -> Result<Tx> {
    let (password, pin) = (Password::parse(&form.password)?, Password::parse_pin(&form.pin)?);
    let (password, pin) = (app.passwords.hash(password).await?, app.passwords.hash(pin).await?);
    let mut tx = rows::begin(&app.db, link.club_id).await?;
    if pupils::hand_over_with(&mut tx, &form.token).await?.is_done {
        // Another request has used it just now. Sent again, this one is checked against its password.
        return Err(Problem::unavailable());
    }
    pupils::hand_over(&mut tx, link.user_id, password, pin).await?;
    Ok(tx)
}

/// For a parent whose first answer was lost.
async fn sign_in_again(app: &AppState, link: &HandOver, form: &TakeOver) -> Result<Tx> {
    app.limits.check(Limit::PasswordGuess, link.user_id).await?;
    let hash = credentials::password_hash(&app.db, link.user_id).await?;
    let is_right = app.passwords.verify(Password::attempt(&form.password), hash.clone()).await?;
    let mut tx = app.db.begin().await?;
    let holds = credentials::still_has_password(&mut tx, link.user_id, hash.as_deref()).await?;
    if is_right && holds { Ok(tx) } else { Err(pupils::spent_link()) }
}
