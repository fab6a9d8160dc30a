//! Reading a request's body, with our own errors.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;

use crate::base::problem::{Code, Problem, Result};
use crate::base::{json, text};

const WAIT_FOR_BODY: Duration = Duration::from_secs(30);

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let is_json = says_json(request.headers());
        let read = tokio::time::timeout(WAIT_FOR_BODY, Bytes::from_request(request, state)).await;
        let bytes = match read {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return Err(json::too_large());
            }
            _ => return Err(Code::Malformed.because("the body did not arrive whole")),
        };
        if !is_json {
            let detail = "send a JSON body with Content-Type: application/json";
            return Err(Code::UnsupportedMediaType.because(detail));
        }
        json::read_fields(&json::read_object(&bytes)?).map(Self)
    }
}

fn says_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = declared.and_then(|value| value.split(';').next()).map(text::fold);
    media_type.is_some_and(|name| name == "application/json" || name.ends_with("+json"))
}
