//! What the sender's program says of itself.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;

const LONGEST_USER_AGENT: usize = 255;

pub struct Device {
    pub user_agent: Option<String>,
    /// Whether `Accept-Language` begins with `zh`.
    pub prefers_chinese: bool,
}

impl<S: Sync> FromRequestParts<S> for Device {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let text = |name| parts.headers.get(name).map(|it| String::from_utf8_lossy(it.as_bytes()));
        let language = text(header::ACCEPT_LANGUAGE).unwrap_or_default();
        Ok(Self {
            user_agent: text(header::USER_AGENT)
                .map(|it| it.chars().take(LONGEST_USER_AGENT).collect()),
            prefers_chinese: language.trim_start().to_ascii_lowercase().starts_with("zh"),
        })
    }
}
