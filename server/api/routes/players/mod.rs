//! Other people: their profiles, and blocking and reporting them.

mod blocks;
mod profile;
mod reports;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::blocks::kept_apart_from;
use crate::app::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(profile::get_profile))
        .routes(routes!(blocks::my_blocks))
        .routes(routes!(blocks::block, blocks::unblock))
        .routes(routes!(reports::report))
}
