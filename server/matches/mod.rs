//! Matches.
//!
//! A match is its log. The [`machine`] turns requests and time into log entries, the [`store`]
//! keeps them, and the [`runner`] gives each live match one task that shows nothing to anyone
//! before it is stored.

mod create;
mod lists;
mod machine;
mod message;
mod replay;
mod routes;
mod runner;
mod store;

use utoipa_axum::router::OpenApiRouter;

pub use self::lists::announce_nickname;
pub use self::machine::{Player, Request};
pub use self::message::{ActionForm, CommandForm, Hint, Message, Reply};
pub use self::runner::{Pace, Runner};
use crate::app::App;
use crate::problem::{Code, Problem};

pub fn routes() -> OpenApiRouter<App> {
    routes::routes().merge(create::routes()).merge(lists::routes()).merge(replay::routes())
}

fn no_such_match() -> Problem {
    Code::NotFound.because("there is no such match")
}
