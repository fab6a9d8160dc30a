//! What operators see and do.

mod audit_log;
#[path = "../../../cli/create_admin.rs"]
mod create;
mod csv;
mod dashboard;
mod inbox;
mod listing;
mod matches;
mod moderation;
mod users;

use utoipa_axum::router::OpenApiRouter;

pub use self::create::create_administrator;
use crate::app::App;

/// Each handler takes [`Admin`](crate::accounts::Admin) first, so that others are refused before
/// their parameters are read.
pub fn routes() -> OpenApiRouter<App> {
    dashboard::routes()
        .merge(users::routes())
        .merge(moderation::routes())
        .merge(matches::routes())
        .merge(inbox::routes())
        .merge(audit_log::routes())
}
