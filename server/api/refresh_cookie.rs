//! A browser may keep its refresh token in a cookie that scripts cannot read. Safari deletes what
//! scripts have stored after a week without a visit, but keeps such a cookie.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

const NAME: &str = "ambush_refresh";
/// Another site's form cannot send a header, so it cannot make use of the cookie.
const ASKING_HEADER: &str = "ambush-refresh";
/// As long as a session lasts from its last use.
const LIFETIME: Duration = Duration::days(365);

pub struct RefreshCookie {
    /// Whether the request has `Ambush-Refresh: cookie`.
    pub is_wanted: bool,
    /// The token in the cookie, if the cookie is wanted.
    pub token: Option<String>,
    is_https: bool,
}

impl<S: Sync> FromRequestParts<S> for RefreshCookie {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let bytes = |name: &str| parts.headers.get(name).map_or(&[][..], HeaderValue::as_bytes);
        let is_wanted = bytes(ASKING_HEADER).eq_ignore_ascii_case(b"cookie");
        let lines = parts.headers.get_all(header::COOKIE).iter();
        let token = lines
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .flatten()
            .find(|cookie| is_wanted && cookie.name() == NAME)
            .map(|cookie| cookie.value().to_owned());
        // The page's origin tells, even where a proxy ends TLS.
        Ok(Self { is_wanted, token, is_https: bytes("origin").starts_with(b"https:") })
    }
}

impl RefreshCookie {
    /// The headers that store `token`. There are none unless the cookie is wanted.
    pub fn set(&self, token: &str) -> HeaderMap {
        self.headers(token, LIFETIME)
    }

    pub fn clear(&self) -> HeaderMap {
        self.headers("", Duration::ZERO)
    }

    fn headers(&self, token: &str, lifetime: Duration) -> HeaderMap {
        let cookie = Cookie::build((NAME, token))
            .path("/api/v1/auth")
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.is_https)
            .max_age(lifetime);
        let value = HeaderValue::try_from(cookie.to_string()).ok().filter(|_| self.is_wanted);
        value.into_iter().map(|value| (header::SET_COOKIE, value)).collect()
    }
}
