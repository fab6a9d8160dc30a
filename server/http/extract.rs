//! Reading a request's body, query and sender, with our own errors.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;

use crate::problem::{Code, Problem, Result};
use crate::{json, text};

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
        json::read_fields(&json::parse_object(&bytes)?).map(Self)
    }
}

fn says_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = declared.and_then(|value| value.split(';').next()).map(text::fold);
    media_type.is_some_and(|name| name == "application/json" || name.ends_with("+json"))
}

/// The query's parameters. One that is left empty, as forms do, counts as absent.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let given = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let filled = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(given.filter(|(_, value)| !text::trim(value).is_empty()))
            .finish();
        let reader = serde_urlencoded::Deserializer::new(form_urlencoded::parse(filled.as_bytes()));
        serde_path_to_error::deserialize(reader).map(Self).map_err(json::invalid_field)
    }
}

/// The sender's address, for rate limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    /// One IPv6 customer has a whole /64 to choose from, so that counts as one address.
    pub fn of(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            ip => Self(ip),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts.extensions.get().copied().ok_or_else(|| Problem::internal("no sender's address"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_customer_has_one_address() {
        let address = |text: &str| Address::of(text.parse().unwrap());
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
