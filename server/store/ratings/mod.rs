//! Ratings: one for each user and game, changed only by settling a rated match.

mod history;
mod leaderboard;
mod model;
#[path = "settle.rs"]
mod store;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::model::{Entrant, FIRST_RATING};
pub use self::store::{RatedResult, lock, settle};
use crate::app::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(leaderboard::leaderboard))
        .routes(routes!(history::user_ratings))
        .routes(routes!(history::match_ratings))
}
