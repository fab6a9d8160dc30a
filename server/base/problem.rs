//! The one error type that clients see, over REST and WebSocket alike.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use match_core::MatchError;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const MEDIA_TYPE: &str = "application/problem+json";

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// The stable name of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    Malformed,
    Unauthorized,
    BadCredentials,
    Forbidden,
    Banned,
    NotFound,
    MethodNotAllowed,
    NicknameTaken,
    EmailTaken,
    MatchFull,
    MatchOver,
    NotPlaying,
    NotFinished,
    NotYourTurn,
    Stale,
    CardsStaked,
    TooLarge,
    UnsupportedMediaType,
    Invalid,
    IllegalAction,
    RateLimited,
    Internal,
    Unavailable,
}

impl Code {
    pub fn status(self) -> StatusCode {
        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::Unauthorized | Self::BadCredentials => StatusCode::UNAUTHORIZED,
            Self::Forbidden | Self::Banned => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::NicknameTaken
            | Self::EmailTaken
            | Self::MatchFull
            | Self::MatchOver
            | Self::NotPlaying
            | Self::NotFinished
            | Self::NotYourTurn
            | Self::Stale
            | Self::CardsStaked => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::UnsupportedMediaType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::Invalid | Self::IllegalAction => StatusCode::UNPROCESSABLE_ENTITY,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Problem {
        Problem { code: self, detail: detail.into(), field: None, reason: None, retry_after: None }
    }
}

/// Why a request was refused (RFC 9457). Over REST it also has `type`, `title` and `status`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    pub code: Code,
    /// The cause, in plain English.
    #[schema(value_type = String)]
    pub detail: Cow<'static, str>,
    /// With `invalid`: the field at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// With `illegal_action`, and often with other codes: a stable word for a client to translate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub reason: Option<Cow<'static, str>>,
    /// With `rate_limited` and `unavailable`: the seconds to wait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

impl Problem {
    pub fn invalid(field: &str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self { field: Some(field.to_owned()), ..Code::Invalid.because(detail) }
    }

    pub fn rate_limited(wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let detail = format!("too many requests; try again in {seconds} s");
        Self { retry_after: Some(seconds), ..Code::RateLimited.because(detail) }
    }

    /// A limit on what may be open at once, which waiting alone does not lift.
    pub fn too_many(reason: &'static str, detail: String) -> Self {
        Self { retry_after: Some(10), ..Code::RateLimited.because(detail).with_reason(reason) }
    }

    pub fn overloaded() -> Self {
        let detail = "the server is too busy for new work; send it again shortly";
        Self { retry_after: Some(5), ..Code::Unavailable.because(detail).with_reason("overloaded") }
    }

    pub fn unavailable() -> Self {
        let detail = "the server cannot do this just now; send it again unchanged";
        Self { retry_after: Some(1), ..Code::Unavailable.because(detail) }
    }

    pub fn no_such_match() -> Self {
        Code::NotFound.because("there is no such match")
    }

    pub fn child_mode() -> Self {
        Code::Forbidden.because("this is not open in child mode").with_reason("child_mode")
    }

    pub fn on_another_node() -> Self {
        let detail = "this match is on a node that is out of reach; send it again unchanged";
        Self { detail: detail.into(), ..Self::unavailable() }.with_reason("node_unreachable")
    }

    /// The server's own fault. The cause goes to the log and never to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(cause = cause.to_string(), "internal error");
        Code::Internal.because("the server failed; the cause is in its log")
    }

    pub fn with_reason(self, reason: &'static str) -> Self {
        Self { reason: Some(reason.into()), ..self }
    }
}

impl From<MatchError> for Problem {
    fn from(error: MatchError) -> Self {
        let code = match error {
            MatchError::Forbidden(_) => Code::Forbidden,
            MatchError::Full => Code::MatchFull,
            MatchError::Over => Code::MatchOver,
            MatchError::NotPlaying(_) => Code::NotPlaying,
            MatchError::NotFinished(_) => Code::NotFinished,
            MatchError::NotYourTurn => Code::NotYourTurn,
            MatchError::Stale(_) => Code::Stale,
            MatchError::DeckChanged => {
                return Code::Stale.because(error.to_string()).with_reason("deck_changed");
            }
            MatchError::Invalid { field, detail } => return Self::invalid(field, detail),
            MatchError::Illegal { reason, detail } => {
                return Code::IllegalAction.because(detail).with_reason(reason);
            }
            MatchError::Inconsistent(cause) => return Self::internal(cause),
        };
        code.because(error.to_string())
    }
}

#[derive(Serialize)]
struct Document<'a> {
    r#type: &'static str,
    title: Option<&'static str>,
    status: u16,
    #[serde(flatten)]
    problem: &'a Problem,
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let document = Document {
            r#type: "about:blank",
            title: status.canonical_reason(),
            status: status.as_u16(),
            problem: &self,
        };
        let mut response = (status, axum::Json(document)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE));
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
