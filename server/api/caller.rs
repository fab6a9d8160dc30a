//! Who is asking. The token names them; their role, a ban and a sign-out are looked up.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::state::AppState;
use crate::base::ids::UserId;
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
        let caller = Self::look_up_despite_ban(app, claims).await?;
        caller.user.check_not_banned()?;
        app.activity.note(caller.user.id);
        Ok(caller)
    }

    /// For what a ban must not take away: the user's own data.
    pub async fn look_up_despite_ban(app: &AppState, claims: &Claims) -> Result<Self> {
        app.limits.check(Limit::UserRequest, &claims.sub).await?;
        let found = sessions::user_of(&app.live_db, &claims.sid).await?;
        let Some(user) = found.filter(|user| user.public_id == claims.sub) else {
            let ended = Code::Unauthorized.because("this session has ended; sign in again");
            return Err(ended.with_reason("session_ended"));
        };
        Ok(Self { user, session: claims.sid.clone() })
    }
}

/// An access token of this server that has not expired. Its session may have ended.
pub struct Token(pub Claims);

impl FromRequestParts<Arc<AppState>> for Token {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self> {
        claims(parts, app)?.map(Self).ok_or_else(needs_token)
    }
}

fn claims(parts: &Parts, app: &AppState) -> Result<Option<Claims>> {
    let Some(header) = parts.headers.get(AUTHORIZATION) else {
        return Ok(None);
    };
    match header.to_str().unwrap_or_default().trim().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            app.tokens.verify(token.trim()).map(Some)
        }
        _ => Err(needs_token()),
    }
}

impl OptionalFromRequestParts<Arc<AppState>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Option<Self>> {
        match claims(parts, app)? {
            Some(claims) => Self::look_up(app, &claims).await.map(Some),
            None => Ok(None),
        }
    }
}

/// The user who asks, on a route that anyone may use.
pub struct Visitor(pub Option<User>);

impl Visitor {
    pub fn id(&self) -> Option<UserId> {
        self.0.as_ref().map(|user| user.id)
    }

    pub fn check_not_child(&self) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), User::check_not_child)
    }
}

impl FromRequestParts<Arc<AppState>> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self> {
        let caller = Option::<Caller>::from_request_parts(parts, app).await?;
        Ok(Self(caller.map(|caller| caller.user)))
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
        caller.user.check_not_child()?;
        Ok(Self(caller.user))
    }
}
