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
    let read = tokio::time::timeout(WAIT_FOR_BODY, Bytes::from_request(request, &())).await;
    let bytes = match read {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return Err(too_large());
        }
        _ => return Err(Code::Malformed.because("the body did not arrive whole")),
    };
    if !is_json {
        let detail = "send a JSON body with Content-Type: application/json";
        return Err(Code::UnsupportedMediaType.because(detail));
    }
    Ok(bytes)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    json::read_fields(&json::read_object(bytes)?)
}

fn says_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = declared.and_then(|value| value.split(';').next()).map(text::fold);
    media_type.is_some_and(|name| name == "application/json" || name.ends_with("+json"))
}
