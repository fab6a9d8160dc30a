//! The routes with all that they have in common.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};

use super::origins::{self, Origins};
use super::state::AppState;
use super::{docs, middleware, route_table, web_client};
use crate::base::json;

pub fn router(app: Arc<AppState>, public_url: Option<&str>, allowed_origins: &[String]) -> Router {
    let (api, description) = route_table::all().split_for_parts();
    // No answer of the API is compressed: the size could then betray a token in it.
    let mut site = api
        .merge(docs::routes(description))
        .fallback(web_client::serve)
        .layer(DefaultBodyLimit::max(json::MAX_BYTES))
        .layer(from_fn(middleware::errors_as_problems))
        .layer(from_fn_with_state(app.clone(), middleware::run_to_completion))
        .layer(from_fn_with_state(app.clone(), middleware::limit_requests));
    if let Some(origins) = Origins::new(allowed_origins, public_url) {
        site = site
            .layer(from_fn_with_state(origins.clone(), origins::guard_sockets))
            .layer(origins.cors());
    }
    let is_https = public_url.is_some_and(|url| url.starts_with("https:"));
    site.layer(from_fn_with_state(is_https, middleware::protective_headers))
        .layer(from_fn(middleware::log_request))
        .with_state(app)
}
