//! Listing friends, asking, accepting and ending.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::BodyOrDefault;
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::routes::accounts::pin_proof;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::platform::limits::Limit;
use crate::services::friends;
use crate::store::friendships::{self, Asker, Contact, FriendStatus};
use crate::store::page::{Page, Paging};
use crate::store::users::{self, User};

#[derive(Serialize, ToSchema)]
pub struct Friend {
    #[serde(flatten)]
    contact: Contact,
    /// Whether they have a socket open. It is false until they are a friend.
    online: bool,
    /// Whether they are online, and a match of theirs is being played just now.
    playing: bool,
    /// That match, if the caller may watch it.
    #[schema(required)]
    r#match: Option<String>,
}

async fn with_presence(app: &AppState, user: &User, contacts: Vec<Contact>) -> Result<Vec<Friend>> {
    let friends = || contacts.iter().filter(|it| it.status == FriendStatus::Friend);
    let public_ids: Vec<&str> = friends().map(|it| it.user_id.as_str()).collect();
    let answers = friends().zip(app.hub.are_online(&public_ids).await);
    let online: Vec<_> = answers.filter(|(_, online)| *online).map(|(it, _)| it.id).collect();
    let mut games = friendships::games_in_progress(&app.db, user, &online).await?;
    let describe = |contact: Contact| {
        let (online, game) = (online.contains(&contact.id), games.remove(&contact.id));
        Friend { contact, online, playing: game.is_some(), r#match: game.flatten() }
    };
    Ok(contacts.into_iter().map(describe).collect())
}

/// My friends, and the requests that are open
///
/// Those `received` come first, then each `friend`, and then those `sent`, each part by nickname.
#[utoipa::path(get, path = "/me/friends", tag = "friends", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<Friend>)))]
pub async fn my_friends(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Friend>>> {
    let all = friendships::contacts(&app.db, user.id).await?;
    let Page { items, next } = paging.page_of_all(all, |it| &it.user_id)?;
    Ok(Json(Page { items: with_presence(&app, &user, items).await?, next }))
}

#[derive(Default, Deserialize, ToSchema)]
pub struct FriendForm {
    /// The parent's, which child mode needs.
    pin: Option<String>,
    /// The other's friend code. A child is found only with it, or after a private match together.
    code: Option<String>,
}

/// Ask to be friends, or accept
///
/// Asking again changes nothing. A request that was declined stays `sent`.
#[utoipa::path(put, path = "/me/friends/{user}", tag = "friends", security(("token" = [])),
    params(("user" = String, Path)), request_body = Option<FriendForm>,
    responses((status = OK, body = Friend)))]
pub async fn add_friend(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(other): Path<String>,
    BodyOrDefault(form): BodyOrDefault<FriendForm>,
) -> Result<Json<Friend>> {
    app.limits.check(Limit::Command, user.id).await?;
    let has_pin = pin_proof::check_if_child(&app, &user, form.pin.as_deref()).await?;
    let other = users::by_public_id(&app.db, &other).await?;
    if other.id == user.id {
        let detail = "you cannot be your own friend";
        return Err(Problem::invalid("user", detail).with_reason("yourself"));
    }
    if friendships::contact(&app.db, user.id, other.id).await?.is_none() {
        app.limits.check(Limit::FriendRequest, user.id).await?;
    }
    let asker = Asker { user: &user, has_pin, code: form.code.as_deref() };
    let contact = friends::ask(&app.db, &*app.hub, asker, &other).await?;
    Ok(Json(with_presence(&app, &user, vec![contact]).await?.remove(0)))
}

/// Decline a request, withdraw my own, or end a friendship
///
/// Someone who is declined is not told, and their further requests are not shown.
#[utoipa::path(delete, path = "/me/friends/{user}", tag = "friends", security(("token" = [])),
    params(("user" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn remove_friend(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    app.limits.check(Limit::Command, user.id).await?;
    let other = users::by_public_id(&app.db, &other).await?;
    friends::end(&app.db, &*app.hub, &user, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}
