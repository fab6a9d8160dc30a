//! What operators see and do.

mod create;
mod stats;
mod users;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::create::create_administrator;
use crate::app::App;

/// Each handler takes [`Admin`](crate::accounts::Admin) first, so that others are refused before
/// their parameters are read.
pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(stats::stats)).routes(routes!(users::list_users))
}
