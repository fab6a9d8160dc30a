//! Who is asking. The token names them; their role, a ban and a sign-out are looked up.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::state::AppState;
use crate::base::problem::{Code, Problem, Result};
use crate::platform::limits::Limit;
use crate::platform::tokens::Claims;
use crate::store::sessions;
use crate::store::users::{Role, User};

/// A signed-in user. As an `Option`, no token is nobody, but a bad token is still refused.
pub struct Caller {
    pub user: User,
    /// The public id of the session.
    pub session: String,
}

impl Caller {
    pub async fn look_up(app: &AppState, claims: &Claims) -> Result<Self> {
        app.limits.check(Limit::UserRequest, &claims.sub).await?;
        let found = sessions::user_of(&app.db, &claims.sid).await?;
        let Some(user) = found.filter(|user| user.public_id == claims.sub) else {
            return Err(Code::Unauthorized.because("this session has ended; sign in again"));
        };
        user.check_not_banned()?;
        app.activity.note(user.id);
        Ok(Self { user, session: claims.sid.clone() })
    }
}

impl OptionalFromRequestParts<Arc<AppState>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Option<Self>> {
        let Some(header) = parts.headers.get(AUTHORIZATION) else {
            return Ok(None);
        };
        match header.to_str().unwrap_or_default().trim().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Self::look_up(app, &app.tokens.verify(token.trim())?).await.map(Some)
            }
            _ => Err(needs_token()),
        }
    }
}

impl FromRequestParts<Arc<AppState>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self> {
        Option::<Self>::from_request_parts(parts, app).await?.ok_or_else(needs_token)
    }
}

fn needs_token() -> Problem {
    Code::Unauthorized.because("send Authorization: Bearer ACCESS_TOKEN")
}

/// Proof that the caller is an administrator.
pub struct Admin(pub User);

impl FromRequestParts<Arc<AppState>> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self> {
        let caller =
            <Caller as FromRequestParts<Arc<AppState>>>::from_request_parts(parts, app).await?;
        if caller.user.role != Role::Admin {
            return Err(Code::Forbidden.because("this is for administrators"));
        }
        Ok(Self(caller.user))
    }
}
