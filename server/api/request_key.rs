//! The `Idempotency-Key` header, which makes a request that creates something safe to send again.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::request::Parts;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::base::ids::UserId;
use crate::store::matches::IDEMPOTENCY_KEY;

pub struct RequestKey(Option<HeaderValue>);

impl RequestKey {
    pub fn bytes(&self) -> Option<&[u8]> {
        self.0.as_ref().map(HeaderValue::as_bytes)
    }

    /// The same only for the same key, from the same user, asking for the same.
    pub fn hash(&self, user: UserId, asked: Value) -> Option<[u8; 32]> {
        let key = self.bytes()?;
        Some(Sha256::digest(json!([user, key, asked]).to_string()).into())
    }
}

impl<S: Sync> FromRequestParts<S> for RequestKey {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(parts.headers.get(IDEMPOTENCY_KEY).filter(|key| !key.is_empty()).cloned()))
    }
}
