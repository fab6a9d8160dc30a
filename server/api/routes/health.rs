//! Probes for a load balancer or a container engine.

use std::sync::Arc;

use axum::extract::State;

use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::platform::db;

/// Whether the process is up
#[utoipa::path(get, path = "/healthz", tag = "health", responses((status = OK, body = String)))]
pub async fn alive() -> &'static str {
    "ok\n"
}

/// Whether the server can take players
///
/// `unavailable` while the database is out of reach, while this node is cut off from the others,
/// and once the server is stopping.
#[utoipa::path(get, path = "/readyz", tag = "health", responses((status = OK, body = String)))]
pub async fn ready(State(app): State<Arc<AppState>>) -> Result<&'static str> {
    let reached = db::ping(&app.db).await.is_ok();
    if !reached || !app.hub.is_ready() || app.shutdown.stopping.is_cancelled() {
        return Err(Problem::unavailable());
    }
    Ok("ok\n")
}
