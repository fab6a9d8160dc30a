//! Probes for a load balancer or a container engine.

use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::db::sql;
use crate::problem::{Problem, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(alive)).routes(routes!(ready))
}

/// Whether the process is up
#[utoipa::path(get, path = "/healthz", tag = "health", responses((status = OK, body = String)))]
async fn alive() -> &'static str {
    "ok\n"
}

/// Whether the server can take players
///
/// `unavailable` while the database is out of reach, while this node is cut off from the others,
/// and once the server is stopping.
#[utoipa::path(get, path = "/readyz", tag = "health", responses((status = OK, body = String)))]
async fn ready(State(app): State<App>) -> Result<&'static str> {
    let reached = sql("SELECT 1").number(&app.db).await.is_ok();
    if !reached || !app.hub.is_ready() || app.stopping.is_cancelled() {
        return Err(Problem::unavailable());
    }
    Ok("ok\n")
}
