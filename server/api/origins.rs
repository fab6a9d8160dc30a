//! Which other sites' pages may use the API. Programs outside a browser name no origin.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use url::Url;

use crate::base::problem::Code;

#[derive(Clone)]
pub struct Origins(Arc<[String]>);

impl Origins {
    /// `None` unless the operator has listed some.
    pub fn new(listed: &[String], public_url: Option<&str>) -> Option<Self> {
        let site = public_url.and_then(|url| Url::parse(url).ok());
        let site = site.map(|url| url.origin().ascii_serialization());
        (!listed.is_empty()).then(|| Self(listed.iter().cloned().chain(site).collect()))
    }

    fn include(&self, origin: &HeaderValue) -> bool {
        self.0.iter().any(|allowed| allowed == "*" || origin == allowed)
    }

    pub fn cors(self) -> CorsLayer {
        CorsLayer::new()
            .allow_origin(AllowOrigin::predicate(move |origin, _| self.include(origin)))
            .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([header::RETRY_AFTER, header::CONTENT_DISPOSITION])
            .max_age(Duration::from_secs(7200))
    }
}

/// Browsers apply no CORS to a WebSocket, so that check is the server's.
pub async fn guard_sockets(
    State(origins): State<Origins>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    if headers.contains_key(header::UPGRADE)
        && let Some(origin) = headers.get(header::ORIGIN)
    {
        let host = origin.to_str().ok().and_then(|it| it.split_once("://")).map(|(_, host)| host);
        let is_own =
            host.zip(headers.get(header::HOST)).is_some_and(|(theirs, ours)| ours == theirs);
        if !is_own && !origins.include(origin) {
            let detail = "this page's origin is not among AMBUSH_ALLOWED_ORIGINS";
            return Code::Forbidden.because(detail).into_response();
        }
    }
    next.run(request).await
}
