//! Reading a request's body, with our own errors.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;

use crate::base::problem::{Code, Problem, Result};
use crate::base::{json, text};

const WAIT_FOR_BODY: Duration = Duration::from_secs(30);

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse(&receive(request, json::too_large).await?).map(Self)
    }
}

/// A JSON body that may be left out.
pub struct BodyOrDefault<T>(pub T);

impl<T: DeserializeOwned + Default, S: Send + Sync> FromRequest<S> for BodyOrDefault<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let is_json = says_json(request.headers());
        let bytes = receive_any(request, json::too_large).await?;
        if bytes.is_empty() {
            return Ok(Self(T::default()));
        }
        check_is_json(is_json)?;
        parse(&bytes).map(Self)
    }
}

/// A JSON body of up to 1 MiB. It is not parsed yet, since that belongs on the work pool.
pub struct LargeBody(Bytes);

impl LargeBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        parse(&self.0)
    }
}

impl<S: Send + Sync> FromRequest<S> for LargeBody {
    type Rejection = Problem;

    async fn from_request(mut request: Request, _: &S) -> Result<Self> {
        DefaultBodyLimit::max(1024 * 1024).apply(&mut request);
        let too_large = || Code::TooLarge.because("this body may be at most 1 MiB");
        receive(request, too_large).await.map(Self)
    }
}

async fn receive(request: Request, too_large: fn() -> Problem) -> Result<Bytes> {
    let is_json = says_json(request.headers());
    let bytes = receive_any(request, too_large).await?;
    check_is_json(is_json).map(|()| bytes)
}

async fn receive_any(request: Request, too_large: fn() -> Problem) -> Result<Bytes> {
    match tokio::time::timeout(WAIT_FOR_BODY, Bytes::from_request(request, &())).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(too_large()),
        _ => Err(Code::Malformed.because("the body did not arrive whole")),
    }
}

fn check_is_json(is_json: bool) -> Result<()> {
    let detail = "send a JSON body with Content-Type: application/json";
    if is_json { Ok(()) } else { Err(Code::UnsupportedMediaType.because(detail)) }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    json::read_fields(&json::read_object(bytes)?)
}

fn says_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = declared.and_then(|value| value.split(';').next()).map(text::fold);
    media_type.is_some_and(|name| name == "application/json" || name.ends_with("+json"))
}
