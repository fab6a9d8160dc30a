//! The answer to whatever signs a user in.

use axum::Json;
use axum::http::HeaderMap;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::refresh_cookie::RefreshCookie;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::sessions::Grant;
use crate::store::users::{self, User};

#[derive(Serialize, ToSchema)]
pub struct Session {
    access_token: String,
    /// Empty if the request had `Ambush-Refresh: cookie`, and the token is in the cookie.
    refresh_token: String,
    /// The seconds that the access token lasts.
    expires_in: u64,
    user: User,
    /// Present, and true, for a banned user who asked with `despite_ban`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    banned: bool,
}

pub type SessionReply = (HeaderMap, Json<Session>);

/// The caller has checked for a ban, where that matters.
pub async fn reply(app: &AppState, cookie: &RefreshCookie, grant: Grant) -> Result<SessionReply> {
    let user = users::by_id(&app.db, grant.user).await?;
    let banned = user.banned_at.is_some();
    if !banned {
        app.activity.note(user.id);
    }
    let headers = cookie.set(&grant.refresh_token);
    let session = Session {
        access_token: app.tokens.issue(&user.public_id, &grant.session)?,
        refresh_token: if cookie.is_wanted { String::new() } else { grant.refresh_token },
        expires_in: app.tokens.lifetime.as_secs(),
        user,
        banned,
    };
    Ok((headers, Json(session)))
}
