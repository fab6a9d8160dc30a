//! New accounts: guests, and registered users.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::email::ask_to_confirm;
use super::looks::check_nickname;
use super::session::{self, Session, SessionReply};
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::device::Device;
use crate::api::refresh_cookie::RefreshCookie;
use crate::api::state::AppState;
use crate::base::fields::{Email, Nickname, Password};
use crate::base::problem::Result;
use crate::platform::db::Tx;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::services::{generated_names, interventions};
use crate::store::sessions::{self, Grant};
use crate::store::users::{self, Role, User};
use crate::store::{credentials, site_settings};

#[derive(Deserialize, ToSchema)]
pub struct Registration {
    /// 2 to 30 characters of any script, without `@`, control or invisible characters.
    nickname: String,
    /// 8 to 128 characters.
    password: String,
    email: Option<String>,
    /// Whether to mail a link to the email, which can reset nothing until that has been opened.
    confirm_email: Option<bool>,
    /// On a site whose `registration` is `code`.
    invitation_code: Option<String>,
}

/// A registration that has passed every check short of the database's.
struct NewAccount {
    nickname: Nickname,
    password_hash: String,
    email: Option<Email>,
    needs_confirming: bool,
}

/// Register
///
/// With a guest's token, that guest becomes the registered user and keeps its session, records and
/// matches. Sending the same again with that session's token succeeds and changes nothing.
#[utoipa::path(post, path = "/auth/register", tag = "accounts", security((), ("token" = [])),
    request_body = Registration, responses((status = CREATED, body = Session)))]
pub async fn register(
    State(app): State<Arc<AppState>>,
    address: Address,
    device: Device,
    cookie: RefreshCookie,
    caller: Option<Caller>,
    Body(form): Body<Registration>,
) -> Result<(StatusCode, SessionReply)> {
    let grant = match caller {
        Some(guest) if guest.user.guest => {
            let account = form.check(&app, address, Some(&guest.user)).await?;
            match register_guest(&app, &guest, &cookie, account).await? {
                Some(grant) => grant,
                None => answer_resend(&app, &guest, &cookie, &form).await?,
            }
        }
        Some(user) if sessions::began_before_registration(&app.db, &user.session).await? => {
            answer_resend(&app, &user, &cookie, &form).await?
        }
        _ => register_newcomer(&app, &device, form.check(&app, address, None).await?).await?,
    };
    ask_to_confirm(&app, &users::by_id(&app.db, grant.user).await?, &device).await;
    Ok((StatusCode::CREATED, session::reply(&app, &cookie, grant).await?))
}

impl Registration {
    async fn check(
        &self,
        app: &AppState,
        address: Address,
        guest: Option<&User>,
    ) -> Result<NewAccount> {
        let nickname = Nickname::parse(&self.nickname)?;
        let password = Password::parse(&self.password)?;
        let email = Email::parse(self.email.as_deref())?;
        let settings = site_settings::read(&app.db).await?;
        check_nickname(&settings, guest, &nickname)?;
        if let Some(guest) = guest.filter(|_| email.is_some()) {
            // The email could reset the parent's PIN.
            guest.check_not_child()?;
        }
        // The limit comes first, as it also bounds guesses at the invitation code.
        app.limits.check(Limit::SignUp, address).await?;
        settings.check_may_register(self.invitation_code.as_deref())?;
        let password_hash = app.passwords.hash(password).await?;
        let needs_confirming = self.confirm_email.unwrap_or(false);
        Ok(NewAccount { nickname, password_hash, email, needs_confirming })
    }
}

impl NewAccount {
    /// `guest` is locked in `tx`.
    async fn store(self, tx: &mut Tx, guest: &User) -> Result<()> {
        users::rename(tx, guest, &self.nickname).await?;
        users::register(tx, guest.id, self.password_hash).await?;
        credentials::set_email(tx, guest, self.email.as_ref(), self.needs_confirming).await
    }
}

async fn register_newcomer(app: &AppState, device: &Device, account: NewAccount) -> Result<Grant> {
    let mut tx = app.db.begin().await?;
    let id = users::insert(&mut tx, &account.nickname, Role::Player).await?;
    let guest = users::by_id(&mut tx, id).await?;
    account.store(&mut tx, &guest).await?;
    let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    Ok(grant)
}

/// `None` if another request has just registered the guest.
async fn register_guest(
    app: &AppState,
    caller: &Caller,
    cookie: &RefreshCookie,
    account: NewAccount,
) -> Result<Option<Grant>> {
    let mut tx = app.db.begin().await?;
    let guest = users::lock(&mut tx, &caller.user.public_id).await?;
    if !guest.guest {
        return Ok(None);
    }
    account.store(&mut tx, &guest).await?;
    let grant = sessions::resume(&mut tx, &caller.session, cookie.token.as_deref()).await?;
    tx.commit().await?;
    interventions::announce_looks(&app.db, &*app.hub, guest.id).await?;
    Ok(Some(grant))
}

/// Answers a guest whose registration went through, but who did not hear that it had.
async fn answer_resend(
    app: &AppState,
    caller: &Caller,
    cookie: &RefreshCookie,
    form: &Registration,
) -> Result<Grant> {
    app.limits.check(Limit::PasswordGuess, caller.user.id).await?;
    let account = credentials::by_login(&app.db, &form.nickname).await?;
    let hash = account.filter(|&(id, _)| id == caller.user.id).map(|(_, hash)| hash);
    if !app.passwords.verify(Password::attempt(&form.password), hash).await? {
        return Err(users::already_registered());
    }
    let mut tx = app.db.begin().await?;
    let grant = sessions::resume(&mut tx, &caller.session, cookie.token.as_deref()).await?;
    tx.commit().await?;
    Ok(grant)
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
    cookie: RefreshCookie,
) -> Result<(StatusCode, SessionReply)> {
    app.limits.check(Limit::SignUp, address).await?;
    let settings = site_settings::read(&app.db).await?;
    settings.check_takes_guests()?;
    let rules = settings.name_rules();
    let mut tx = app.db.begin().await?;
    let id = generated_names::create_guest(&mut tx, &rules, device.prefers_chinese).await?;
    let grant = sessions::start(&mut tx, id, device.user_agent.as_deref()).await?;
    tx.commit().await?;
    Ok((StatusCode::CREATED, session::reply(&app, &cookie, grant).await?))
}
