//! The HTTP server: the routes, and what they all have in common.

#[path = "web_client.rs"]
mod client;
#[path = "../platform/http/listener.rs"]
mod connections;
mod docs;
mod extract;
#[path = "routes/health.rs"]
mod health;
mod middleware;
mod origins;
#[path = "../store/page.rs"]
mod page;
#[path = "../platform/http/sender.rs"]
mod sender;
#[path = "../platform/http/tls.rs"]
mod tls;
#[path = "../base/translated.rs"]
mod translated;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;

pub use self::connections::Port;
pub use self::extract::{Body, Query};
use self::origins::Origins;
pub use self::page::{Page, Paging};
pub use self::sender::{Address, Device};
pub use self::tls::{Tls, TlsFiles};
pub use self::translated::Translated;
use crate::app::App;
use crate::settings::Settings;
use crate::{
    accounts, admin, cards, feedback, games, json, matches, players, queue, ratings, records,
    socket,
};

pub fn router(app: App, settings: &Settings) -> Router {
    let api = OpenApiRouter::new()
        .merge(accounts::routes())
        .merge(records::routes())
        .merge(games::routes())
        .merge(matches::routes())
        .merge(queue::routes())
        .merge(ratings::routes())
        .merge(players::routes())
        .merge(cards::routes())
        .merge(feedback::routes())
        .merge(admin::routes())
        .route("/ws", get(socket::upgrade));
    let (api, description) =
        OpenApiRouter::new().nest("/api/v1", api).merge(health::routes()).split_for_parts();
    // Only files are compressed: the size of a compressed answer can betray a token in it.
    let files = docs::routes(description).fallback(client::serve).layer(CompressionLayer::new());
    let mut site = api
        .merge(files)
        .layer(DefaultBodyLimit::max(json::MAX_BYTES))
        .layer(from_fn(middleware::errors_as_problems))
        .layer(from_fn_with_state(app.clone(), middleware::run_to_the_end))
        .layer(from_fn_with_state(app.clone(), middleware::limit_requests));
    if let Some(origins) = Origins::allowed_by(settings) {
        site = site
            .layer(from_fn_with_state(origins.clone(), origins::guard_sockets))
            .layer(origins.cors());
    }
    let is_https = settings.public_url.as_deref().is_some_and(|url| url.starts_with("https:"));
    site.layer(from_fn_with_state(is_https, middleware::protective_headers))
        .layer(from_fn(middleware::log_request))
        .with_state(app)
}
