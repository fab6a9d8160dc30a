//! A user's inbox.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::store::matches;
use crate::store::notifications::{self, Notification};
use crate::store::page::{Page, Paging};

#[derive(Serialize, ToSchema)]
pub struct Notifications {
    #[serde(flatten)]
    page: Page<Notification>,
    /// On all pages together.
    unread: i64,
}

/// My notifications, newest first
#[utoipa::path(get, path = "/me/notifications", tag = "notifications", security(("token" = [])),
    params(Paging), responses((status = OK, body = Notifications)))]
pub async fn my_notifications(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Notifications>> {
    let page = notifications::page(&app.db, user.id, &paging).await?;
    Ok(Json(Notifications { page, unread: notifications::count_unread(&app.db, user.id).await? }))
}

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
pub struct ReadForm {
    /// The id of the newest notification that was shown. One that has come since stays unread.
    up_to: Option<i64>,
    /// A match that the user has looked at.
    r#match: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Unread {
    unread: i64,
}

/// Mark notifications as read
#[utoipa::path(post, path = "/me/notifications/read", tag = "notifications",
    security(("token" = [])), request_body = ReadForm, responses((status = OK, body = Unread)))]
pub async fn read_notifications(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Body(form): Body<ReadForm>,
) -> Result<Json<Unread>> {
    let before = notifications::count_unread(&app.db, user.id).await?;
    match (form.up_to, form.r#match) {
        (None, None) | (Some(_), Some(_)) => {
            return Err(Problem::invalid("up_to", "give either `up_to` or `match`"));
        }
        // A client may send this for every table that it opens, and mostly nothing need be written.
        _ if before == 0 => {}
        (Some(newest), None) => notifications::mark_read_up_to(&app.db, user.id, newest).await?,
        (None, Some(match_id)) => {
            let id = matches::row_of(&app.db, &match_id).await?;
            notifications::mark_dealt_with(&app.db, &[(user.id, id)]).await?;
        }
    }
    let unread = notifications::count_unread(&app.db, user.id).await?;
    if unread < before {
        app.hub.notifier().announce(&user.public_id);
    }
    Ok(Json(Unread { unread }))
}
