//! Access tokens: short-lived JWTs that name a user and a session, and grant nothing by themselves.

use std::time::Duration;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use super::db::Db;
use super::secrets;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, Timestamp};

#[derive(Serialize, Deserialize)]
pub struct Claims {
    /// The user's public id.
    pub sub: String,
    /// The session's public id.
    pub sid: String,
    /// Seconds since 1970.
    exp: i64,
}

impl Claims {
    pub fn expires_at(&self) -> Timestamp {
        Timestamp(self.exp.saturating_mul(1000))
    }
}

pub struct AccessTokens {
    signing: EncodingKey,
    verifying: DecodingKey,
    validation: Validation,
    pub lifetime: Duration,
}

impl AccessTokens {
    /// Uses the configured key, or else the database's, which the first server to start generates.
    pub async fn load(db: &Db, configured: Option<&str>, lifetime: Duration) -> sqlx::Result<Self> {
        let key = match configured {
            Some(secret) => secret.as_bytes().to_vec(),
            None => secrets::stored(db, "access_tokens").await?,
        };
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        // Expire at the named second, as sockets do, and not at its end.
        validation.reject_tokens_expiring_in_less_than = 1;
        let unusable = |error| sqlx::Error::Decode(Box::new(error));
        Ok(Self {
            signing: EncodingKey::from_secret(&key).map_err(unusable)?,
            verifying: DecodingKey::from_secret(&key).map_err(unusable)?,
            validation,
            lifetime,
        })
    }

    pub fn issue(&self, user: &str, session: &str) -> Result<String> {
        // Rounded up, so that the token lasts at least as long as `expires_in` says.
        let exp = ((time::now() + self.lifetime).0 + 999) / 1000;
        let claims = Claims { sub: user.to_owned(), sid: session.to_owned(), exp };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing)
            .map_err(Problem::internal)
    }

    pub fn verify(&self, token: &str) -> Result<Claims> {
        match jsonwebtoken::decode(token, &self.verifying, &self.validation) {
            Ok(verified) => Ok(verified.claims),
            Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                Err(Code::Unauthorized.because("the access token has expired; refresh it"))
            }
            Err(_) => Err(Code::Unauthorized.because("this is not an access token of this server")),
        }
    }
}
