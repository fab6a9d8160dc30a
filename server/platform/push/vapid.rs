//! Proving to a push service that a message comes from the site that was subscribed to (RFC 8292).

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde::Serialize;
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;
use web_push_native::p256::pkcs8::EncodePrivateKey;

use super::services::Endpoint;
use crate::base::time::{HOUR, Timestamp};

/// The claims stay the same for this long, so that a service can cache its check of the token. It
/// expires a period later, well within the 24 hours that are allowed.
const PERIOD: Duration = HOUR.saturating_mul(6);

#[derive(Serialize)]
struct Claims<'a> {
    aud: String,
    exp: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    sub: Option<&'a str>,
}

pub struct Vapid {
    signing_key: EncodingKey,
    /// Uncompressed and in base64url, as a browser takes it.
    pub public_key: String,
    /// Where a service can find the operator.
    contact: Option<String>,
}

impl Vapid {
    /// `None` unless `secret` is a private key of P-256.
    pub fn new(secret: &[u8], contact: Option<String>) -> Option<Self> {
        let key = SecretKey::from_slice(secret).ok()?;
        Some(Self {
            signing_key: EncodingKey::from_ec_der(key.to_pkcs8_der().ok()?.as_bytes()),
            public_key: URL_SAFE_NO_PAD.encode(key.public_key().to_encoded_point(false)),
            contact,
        })
    }

    /// The value of `Authorization`.
    pub fn authorization(&self, endpoint: &Endpoint, now: Timestamp) -> Option<String> {
        let claims = Claims {
            aud: endpoint.url.origin().ascii_serialization(),
            exp: (now.floor(PERIOD) + 2 * PERIOD).0 / 1000,
            sub: self.contact.as_deref(),
        };
        let token =
            jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.signing_key);
        Some(format!("vapid t={}, k={}", token.ok()?, self.public_key))
    }
}
