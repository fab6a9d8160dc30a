//! Making a club, naming it and closing it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::access::lead;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::request_key::RequestKey;
use crate::api::state::AppState;
use crate::base::fields;
use crate::base::problem::{Code, Result};
use crate::platform::limits::Limit;
use crate::services::clubs::closing;
use crate::store::clubs::log::{ClubAction, LogEntry};
use crate::store::clubs::members;
use crate::store::clubs::rows::{self, Club, ClubRole};
use crate::store::page::Page;
use crate::store::site_settings::{self, SiteSettings};
use crate::store::users::{self, Role, User};

fn check_may_create(site: &SiteSettings, user: &User) -> Result<()> {
    user.check_not_child()?;
    user.check_registered()?;
    if site.keeps_clubs_for_named && !user.club_maker && user.role != Role::Admin {
        let refusal = Code::Forbidden.because("here an administrator says who may make a club");
        return Err(refusal.with_reason("not_club_maker"));
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
pub struct ClubName {
    /// 1 to 60 characters.
    name: String,
}

/// Make a club, and lead it
#[utoipa::path(post, path = "/clubs", tag = "clubs", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header,
        description = "Repeating a request with the same key returns the same club")),
    request_body = ClubName, responses((status = CREATED, body = Club)))]
pub async fn create_club(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    key: RequestKey,
    Body(form): Body<ClubName>,
) -> Result<(StatusCode, Json<Club>)> {
    let site = site_settings::read(&app.db).await?;
    check_may_create(&site, &user)?;
    let name = fields::title(&form.name, &site.name_rules())?;
    app.limits.check(Limit::Founding, user.id).await?;
    let key = key.hash(user.id, json!(name));
    let mut tx = app.db.begin().await?;
    users::lock(&mut tx, &user.public_id).await?;
    let public_id = match rows::made_earlier(&mut tx, key).await? {
        Some(earlier) => earlier,
        None => {
            let (id, public_id) = rows::insert(&mut tx, &name, key).await?;
            members::add(&mut tx, id, user.id, ClubRole::Leader).await?;
            LogEntry::new(id, user.id, ClubAction::CreateClub).with(name).store(&mut tx).await?;
            public_id
        }
    };
    tx.commit().await?;
    Ok((StatusCode::CREATED, Json(rows::of_member(&app.db, &public_id, user.id).await?)))
}

#[derive(Serialize, ToSchema)]
pub struct MyClubs {
    #[serde(flatten)]
    page: Page<Club>,
    /// Whether the caller may make another.
    may_create: bool,
}

/// The clubs that I am in
///
/// They come on one page, in the order in which I joined them.
#[utoipa::path(get, path = "/me/clubs", tag = "clubs", security(("token" = [])),
    responses((status = OK, body = MyClubs)))]
pub async fn my_clubs(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
) -> Result<Json<MyClubs>> {
    let page = Page::whole(rows::all_of(&app.db, user.id).await?);
    let may_create = check_may_create(&site_settings::read(&app.db).await?, &user).is_ok();
    Ok(Json(MyClubs { page, may_create }))
}

/// A club that I am in
#[utoipa::path(get, path = "/clubs/{id}", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Club)))]
pub async fn get_club(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Club>> {
    rows::of_member(&app.db, &id, caller.user.id).await.map(Json)
}

/// Rename a club that I lead
#[utoipa::path(put, path = "/clubs/{id}", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = ClubName, responses((status = OK, body = Club)))]
pub async fn rename_club(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<ClubName>,
) -> Result<Json<Club>> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let name = fields::title(&form.name, &site_settings::read(&app.db).await?.name_rules())?;
    if name != leadership.club.name {
        let mut tx = leadership.begin(&app.db).await?;
        rows::rename(&mut tx, leadership.club.id, &name).await?;
        leadership.log(ClubAction::RenameClub).with(name).commit_with(tx).await?;
    }
    get_club(State(app), caller, Path(id)).await
}

/// Replace the code with which others join
#[utoipa::path(post, path = "/clubs/{id}/code", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Club)))]
pub async fn replace_club_code(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Club>> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let mut tx = leadership.begin(&app.db).await?;
    rows::replace_code(&mut tx, leadership.club.id).await?;
    leadership.log(ClubAction::ReplaceCode).commit_with(tx).await?;
    get_club(State(app), caller, Path(id)).await
}

#[derive(Deserialize, ToSchema)]
pub struct ClubClosing {
    /// Whether its pupils' accounts are deleted with it. If not, a club that has any stays open.
    delete_pupils: bool,
}

/// Close a club for good
///
/// Its log and its tournaments go with it. Members keep their accounts and their matches.
#[utoipa::path(post, path = "/clubs/{id}/close", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = ClubClosing, responses((status = NO_CONTENT)))]
pub async fn close_club(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<ClubClosing>,
) -> Result<StatusCode> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    if !form.delete_pupils && members::count(&app.db, club, &[ClubRole::Pupil]).await? > 0 {
        return Err(closing::has_pupils());
    }
    closing::close(&app.db, &*app.hub, club, caller.user.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
