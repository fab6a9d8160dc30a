//! The HTTP server: the routes, and what they all have in common.

mod client;
mod connections;
mod docs;
mod extract;
mod health;
mod middleware;
mod page;
mod translated;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;

pub use self::connections::serve;
pub use self::extract::{Address, Body, Query};
pub use self::page::{Page, Paging};
pub use self::translated::Translated;
use crate::app::App;
use crate::{
    accounts, admin, cards, feedback, games, json, matches, players, queue, ratings, records,
    socket,
};

fn router(app: App) -> Router {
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
    api.merge(files)
        .layer(DefaultBodyLimit::max(json::MAX_BYTES))
        .layer(from_fn(middleware::errors_as_problems))
        .layer(from_fn_with_state(app.clone(), middleware::run_to_the_end))
        .layer(from_fn(middleware::protective_headers))
        .layer(from_fn(middleware::log_request))
        .with_state(app)
}
