//! Looking after one's own account: its nickname, email, password and sessions, and deleting it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::fields::{Email, Nickname, Password};
use crate::base::problem::{Code, Problem, Result};
use crate::platform::db::Tx;
use crate::platform::limits::Limit;
use crate::services::interventions;
use crate::store::credentials;
use crate::store::page::{Page, Paging};
use crate::store::sessions::{self, OpenSession};
use crate::store::users::{self, Role, User};

fn check_registered(user: &User) -> Result<()> {
    if user.guest {
        return Err(Code::Forbidden.because("a guest must register first").with_reason("guest"));
    }
    Ok(())
}

/// Proof that the caller knows their password, so that an unlocked phone is not enough to take an
/// account. A guest has none to know.
struct PasswordProof<'a> {
    user: &'a User,
    hash: Option<String>,
}

impl<'a> PasswordProof<'a> {
    async fn by(app: &AppState, user: &'a User, password: &str) -> Result<Self> {
        app.limits.check(Limit::PasswordGuess, user.id).await?;
        let hash = credentials::password_hash(&app.db, user.id).await?;
        if hash.is_some()
            && !app.passwords.verify(Password::attempt(password), hash.clone()).await?
        {
            return Err(wrong_password());
        }
        Ok(Self { user, hash })
    }

    /// A transaction in which the user is locked, and the proof still holds.
    async fn begin(self, app: &AppState) -> Result<Tx> {
        let mut tx = app.db.begin().await?;
        let holds =
            credentials::still_has_password(&mut tx, self.user.id, self.hash.as_deref()).await?;
        holds.then_some(tx).ok_or_else(wrong_password)
    }
}

/// Not 401, which a client would take for an expired token.
fn wrong_password() -> Problem {
    Problem::invalid("password", "this is not your present password").with_reason("wrong_password")
}

#[derive(Deserialize, ToSchema)]
pub struct NewNickname {
    /// 2 to 30 characters of any script, without `@`, control or invisible characters.
    pub nickname: String,
}

/// Change my nickname
#[utoipa::path(put, path = "/me/nickname", tag = "accounts", security(("token" = [])),
    request_body = NewNickname, responses((status = OK, body = User)))]
pub async fn change_nickname(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<NewNickname>,
) -> Result<Json<User>> {
    check_registered(&user)?;
    let nickname = Nickname::parse(&form.nickname)?;
    app.limits.check(Limit::AccountCare, user.id).await?;
    let mut tx = app.db.begin().await?;
    users::lock(&mut tx, &user.public_id).await?;
    let user = users::rename(&mut tx, user.id, &nickname).await?;
    tx.commit().await?;
    interventions::announce_nickname(&app.db, &*app.hub, &user).await;
    Ok(Json(user))
}

#[derive(Deserialize, ToSchema)]
pub struct NewEmail {
    /// Null or blank for none.
    #[schema(required)]
    #[serde(deserialize_with = "Option::deserialize")]
    email: Option<String>,
    /// The present password.
    password: String,
}

/// Change or remove my email
#[utoipa::path(put, path = "/me/email", tag = "accounts", security(("token" = [])),
    request_body = NewEmail, responses((status = OK, body = User)))]
pub async fn change_email(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<NewEmail>,
) -> Result<Json<User>> {
    check_registered(&user)?;
    let email = Email::parse(form.email.as_deref())?;
    let mut tx = PasswordProof::by(&app, &user, &form.password).await?.begin(&app).await?;
    let user = credentials::set_email(&mut tx, user.id, email).await?;
    tx.commit().await?;
    Ok(Json(user))
}

#[derive(Deserialize, ToSchema)]
pub struct NewPassword {
    /// The present password.
    password: String,
    /// 8 to 128 characters.
    new_password: String,
}

/// Change my password
///
/// Every other session ends.
#[utoipa::path(put, path = "/me/password", tag = "accounts", security(("token" = [])),
    request_body = NewPassword, responses((status = NO_CONTENT)))]
pub async fn change_password(
    State(app): State<Arc<AppState>>,
    Caller { user, session }: Caller,
    Body(form): Body<NewPassword>,
) -> Result<StatusCode> {
    check_registered(&user)?;
    let new_password = Password::parse_field("new_password", &form.new_password)?;
    let proof = PasswordProof::by(&app, &user, &form.password).await?;
    let hash = app.passwords.hash(new_password).await?;
    let mut tx = proof.begin(&app).await?;
    credentials::set_password(&mut tx, user.id, hash, Some(&session)).await?;
    tx.commit().await?;
    app.hub.end_sessions_of(&user.public_id, Some(&session));
    Ok(StatusCode::NO_CONTENT)
}

/// Where I am signed in, the newest first
#[utoipa::path(get, path = "/me/sessions", tag = "accounts", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<OpenSession>)))]
pub async fn my_sessions(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OpenSession>>> {
    let open = sessions::open(&app.db, caller.user.id, &caller.session).await?;
    paging.page_of_all(open, |session| &session.id).map(Json)
}

/// End all my sessions but this one
#[utoipa::path(delete, path = "/me/sessions", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn end_other_sessions(
    State(app): State<Arc<AppState>>,
    Caller { user, session }: Caller,
) -> Result<StatusCode> {
    sessions::end_all(&app.db, user.id, Some(&session)).await?;
    app.hub.end_sessions_of(&user.public_id, Some(&session));
    Ok(StatusCode::NO_CONTENT)
}

/// End one of my sessions
#[utoipa::path(delete, path = "/me/sessions/{id}", tag = "accounts", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn end_session(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    if !sessions::end_one(&app.db, caller.user.id, &id).await? {
        return Err(Code::NotFound.because("you have no such session"));
    }
    app.hub.end_session(&caller.user.public_id, &id);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[schema(as = Farewell)]
pub struct DeleteAccountForm {
    /// The present password. A guest sends none.
    password: Option<String>,
}

/// Delete my account
///
/// It first leaves or resigns every unfinished match. The matches stay, with an anonymous player in
/// this user's seat. An administrator must be made a player first.
#[utoipa::path(post, path = "/me/delete", tag = "accounts", security(("token" = [])),
    request_body = DeleteAccountForm, responses((status = NO_CONTENT)))]
pub async fn delete_account(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<DeleteAccountForm>,
) -> Result<StatusCode> {
    if user.role == Role::Admin {
        let detail = "another administrator must take your role away first";
        return Err(Code::Forbidden.because(detail).with_reason("administrator"));
    }
    let proof = PasswordProof::by(&app, &user, &form.password.unwrap_or_default()).await?;
    interventions::give_up_all(&app.db, &*app.hub, &user).await?;
    interventions::erase_user(&app.db, &*app.hub, proof.begin(&app).await?, &user).await?;
    Ok(StatusCode::NO_CONTENT)
}
