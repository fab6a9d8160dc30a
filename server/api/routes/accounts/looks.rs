//! How a user appears to others: their nickname and their avatar.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use match_core::Avatar;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::fields::{self, Nickname};
use crate::base::problem::{Code, Result};
use crate::platform::limits::Limit;
use crate::services::interventions;
use crate::store::site_settings::{self, SiteSettings};
use crate::store::users::{self, Role, User};

/// Whether `user`, or a newcomer, may take this name. One that they have already is theirs to keep.
pub fn check_nickname(site: &SiteSettings, user: Option<&User>, name: &Nickname) -> Result<()> {
    if user.is_some_and(|user| user.nickname == name.shown) {
        return Ok(());
    }
    if user.is_some_and(|user| user.nickname_locked) {
        let detail = "an administrator chose your nickname, so only they can change it";
        return Err(Code::Forbidden.because(detail).with_reason("name_locked"));
    }
    let is_administrator = user.is_some_and(|user| user.role == Role::Admin);
    Ok(site.name_rules().check(&name.shown, is_administrator)?)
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
    user.check_registered()?;
    user.check_not_pupil()?;
    let nickname = Nickname::parse(&form.nickname)?;
    let site = site_settings::read(&app.db).await?;
    check_nickname(&site, Some(&user), &nickname)?;
    app.limits.check(Limit::AccountCare, user.id).await?;
    let mut tx = app.db.begin().await?;
    let user = users::lock(&mut tx, &user.public_id).await?;
    if user.nickname_locked {
        // An administrator may have renamed them since the first check.
        check_nickname(&site, Some(&user), &nickname)?;
    }
    users::rename(&mut tx, &user, &nickname).await?;
    tx.commit().await?;
    Ok(Json(interventions::announce_looks(&app.db, &*app.hub, user.id).await?))
}

#[derive(Deserialize, ToSchema)]
pub struct NewAvatar {
    #[schema(value_type = Avatar)]
    avatar: String,
}

/// Choose my animal
#[utoipa::path(put, path = "/me/avatar", tag = "accounts", security(("token" = [])),
    request_body = NewAvatar, responses((status = OK, body = User)))]
pub async fn change_avatar(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<NewAvatar>,
) -> Result<Json<User>> {
    let avatar: Avatar = fields::choice("avatar", &form.avatar)?;
    app.limits.check(Limit::Avatar, user.id).await?;
    users::set_avatar(&app.db, user.id, avatar).await?;
    Ok(Json(interventions::announce_looks(&app.db, &*app.hub, user.id).await?))
}
