//! What a leader does with the accounts that the club makes.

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
use crate::api::device::Device;
use crate::api::forms::UserIds;
use crate::api::request_key::RequestKey;
use crate::api::state::AppState;
use crate::base::pasted_names::{self, MOST_NAMES, PastedNames};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::base::time::Timestamp;
use crate::platform::db::Tx;
use crate::platform::limits::Limit;
use crate::services::clubs::closing;
use crate::services::clubs::sign_in_cards::{CardIssuer, ClassList, SignInCard};
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::pupils;
use crate::store::page::Page;

#[derive(Deserialize, ToSchema)]
pub struct PastedList {
    /// One text, as it was pasted, with up to 200 names.
    names: String,
}

#[derive(Serialize, ToSchema)]
pub struct UnderstoodList {
    #[serde(flatten)]
    page: Page<UnderstoodName>,
    /// The line that names the columns and those above it, which were left out.
    #[schema(required)]
    heading: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct UnderstoodName {
    name: String,
    /// Whether the list has it more than once. Each gets an account.
    repeated: bool,
    /// Whether someone in the club has it already.
    in_club: bool,
}

/// What a pasted list would be read as
///
/// It creates nothing.
#[utoipa::path(post, path = "/clubs/{id}/preview", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = PastedList,
    responses((status = OK, body = UnderstoodList)))]
pub async fn preview_pupils(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<PastedList>,
) -> Result<Json<UnderstoodList>> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    let PastedNames { names, heading } = pasted_names::read(&form.names)?;
    pupils::check_room(&app.db, club, names.len()).await?;
    let known = members::all(&app.db, club).await?;
    let known: Vec<String> =
        known.iter().flat_map(|it| &it.name).map(|it| text::fold(it)).collect();
    let folded: Vec<String> = names.iter().map(|name| text::fold(name)).collect();
    let understood = |(name, key): (String, &String)| UnderstoodName {
        name,
        repeated: folded.iter().filter(|&other| other == key).count() > 1,
        in_club: known.contains(key),
    };
    let page = Page::whole(names.into_iter().zip(&folded).map(understood).collect());
    Ok(Json(UnderstoodList { page, heading }))
}

fn issuer<'a>(app: &'a AppState, leadership: &'a Leadership) -> CardIssuer<'a> {
    CardIssuer { db: &app.db, hub: &*app.hub, codes: &app.sign_in_codes, leadership }
}

/// Make a pupil of each name in a pasted list
///
/// The generated nicknames are Chinese if `Accept-Language` begins with `zh`.
#[utoipa::path(post, path = "/clubs/{id}/members", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), ("Idempotency-Key" = Option<String>, Header,
        description = "Repeating a request with the same key gives the same pupils new codes")),
    request_body = PastedList, responses((status = CREATED, body = Page<SignInCard>)))]
pub async fn add_pupils(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    device: Device,
    key: RequestKey,
    Path(id): Path<String>,
    Body(form): Body<PastedList>,
) -> Result<(StatusCode, Json<Page<SignInCard>>)> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let names = pasted_names::read(&form.names)?.names;
    app.limits.check(Limit::SignInCards, caller.user.id).await?;
    let request_key = key.hash(caller.user.id, json!(names));
    let list = ClassList { names, in_chinese: device.prefers_chinese, request_key };
    let items = issuer(&app, &leadership).make_pupils(list).await?;
    Ok((StatusCode::CREATED, Json(Page::whole(items))))
}

/// Replace the cards of up to 200 pupils
///
/// The old codes stop working, and these pupils are signed out everywhere.
#[utoipa::path(post, path = "/clubs/{id}/cards", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path)), request_body = UserIds,
    responses((status = OK, body = Page<SignInCard>)))]
pub async fn replace_cards(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Body(UserIds { user_ids }): Body<UserIds>,
) -> Result<Json<Page<SignInCard>>> {
    let leadership = lead(&app, &caller, &id, Limit::SignInCards).await?;
    if user_ids.len() > MOST_NAMES {
        let detail = format!("replace at most {MOST_NAMES} cards at once");
        return Err(Problem::invalid("user_ids", detail).with_reason("too_many"));
    }
    Ok(Json(Page::whole(issuer(&app, &leadership).replace(&user_ids).await?)))
}

/// A transaction in which the club is locked, and this user is still its pupil.
async fn begin_on(app: &AppState, leadership: &Leadership, id: &str) -> Result<(Tx, ClubMember)> {
    let mut tx = leadership.begin(&app.db).await?;
    let pupil = members::one(&mut tx, leadership.club.id, id).await?;
    pupil.check_is_pupil()?;
    Ok((tx, pupil))
}

#[derive(Deserialize, ToSchema)]
pub struct PupilName {
    /// 1 to 60 characters.
    name: String,
}

/// Correct a pupil's real name
#[utoipa::path(put, path = "/clubs/{id}/members/{user}/name", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), ("user" = String, Path)), request_body = PupilName,
    responses((status = NO_CONTENT)))]
pub async fn rename_pupil(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, pupil)): Path<(String, String)>,
    Body(form): Body<PupilName>,
) -> Result<StatusCode> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let name = pasted_names::name(&form.name)?;
    let (mut tx, pupil) = begin_on(&app, &leadership, &pupil).await?;
    pupils::rename(&mut tx, pupil.id, &name).await?;
    leadership.log(ClubAction::RenamePupil).to([pupil.id]).commit_with(tx).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct HandOverLink {
    /// For `POST /auth/hand-over`. It is not shown again.
    token: String,
    #[schema(value_type = String, format = DateTime)]
    expires_at: Timestamp,
}

/// Make a link with which a parent takes a pupil's account over
///
/// Nothing changes until it is used. An earlier link stops working.
#[utoipa::path(post, path = "/clubs/{id}/members/{user}/hand-over", tag = "clubs",
    security(("token" = [])), params(("id" = String, Path), ("user" = String, Path)),
    responses((status = OK, body = HandOverLink)))]
pub async fn hand_over_pupil(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, pupil)): Path<(String, String)>,
) -> Result<Json<HandOverLink>> {
    let leadership = lead(&app, &caller, &id, Limit::Command).await?;
    let (mut tx, pupil) = begin_on(&app, &leadership, &pupil).await?;
    let (token, expires_at) = pupils::offer_hand_over(&mut tx, pupil.id).await?;
    leadership.log(ClubAction::HandOver).to([pupil.id]).commit_with(tx).await?;
    Ok(Json(HandOverLink { token, expires_at }))
}

/// Delete a pupil's account for good
#[utoipa::path(post, path = "/clubs/{id}/members/{user}/delete", tag = "clubs",
    security(("token" = [])), params(("id" = String, Path), ("user" = String, Path)),
    responses((status = NO_CONTENT)))]
pub async fn delete_pupil(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path((id, pupil)): Path<(String, String)>,
) -> Result<StatusCode> {
    let club = lead(&app, &caller, &id, Limit::Command).await?.club.id;
    let pupil = members::one(&app.db, club, &pupil).await?;
    closing::delete_pupil(&app.db, &*app.hub, club, caller.user.id, &pupil).await?;
    Ok(StatusCode::NO_CONTENT)
}
