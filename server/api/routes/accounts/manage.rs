//! Looking after one's own account: its password and sessions, and deleting it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::password_proof::PasswordProof;
use crate::api::body::Body;
use crate::api::caller::{Caller, Token};
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::fields::Password;
use crate::base::problem::{Code, Result};
use crate::services::clubs::closing;
use crate::services::interventions;
use crate::store::credentials;
use crate::store::page::{Page, Paging};
use crate::store::sessions::{self, OpenSession};
use crate::store::users::{self, Role};

#[derive(Deserialize, ToSchema)]
pub struct NewPassword {
    /// The present password.
    password: String,
    /// 8 to 128 characters.
    new_password: String,
}

/// Change my password
///
/// Every other session ends. Sending the same again succeeds.
#[utoipa::path(put, path = "/me/password", tag = "accounts", security(("token" = [])),
    request_body = NewPassword, responses((status = NO_CONTENT)))]
pub async fn change_password(
    State(app): State<Arc<AppState>>,
    Caller { user, session }: Caller,
    Body(form): Body<NewPassword>,
) -> Result<StatusCode> {
    user.check_registered()?;
    user.check_not_pupil()?;
    let new_password = Password::parse_field("new_password", &form.new_password)?;
    // If the request is being sent again, the new password is the present one.
    let proof = PasswordProof::by(&app, &user, &[&form.password, &form.new_password]).await?;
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
    let open = sessions::all_open(&app.db, caller.user.id, &caller.session).await?;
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
/// this user's seat. An administrator must be made a player first, and the only leader of a club with
/// pupils must find another or close it. A banned user may do this too,
/// and sending it again succeeds for as long as the access token lasts.
#[utoipa::path(post, path = "/me/delete", tag = "accounts", security(("token" = [])),
    request_body = DeleteAccountForm, responses((status = NO_CONTENT)))]
pub async fn delete_account(
    State(app): State<Arc<AppState>>,
    Token(claims): Token,
    Body(form): Body<DeleteAccountForm>,
) -> Result<StatusCode> {
    if !users::exists(&app.db, &claims.sub).await? {
        return Ok(StatusCode::NO_CONTENT);
    }
    let Caller { user, .. } = Caller::look_up_despite_ban(&app, &claims).await?;
    user.check_not_pupil()?;
    if user.role == Role::Admin {
        let detail = "another administrator must take your role away first";
        return Err(Code::Forbidden.because(detail).with_reason("administrator"));
    }
    let proof = PasswordProof::by(&app, &user, &[&form.password.unwrap_or_default()]).await?;
    closing::give_up_leading(&app.db, &*app.hub, &user).await?;
    interventions::give_up_all(&app.db, &*app.hub, &user).await?;
    interventions::erase_user(&*app.hub, proof.begin(&app).await?, &user).await?;
    Ok(StatusCode::NO_CONTENT)
}
