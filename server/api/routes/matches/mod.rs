//! Matches.
//!
//! A match is its log. The [`machine`] turns requests and time into log entries, the [`store`]
//! keeps them, and the [`runner`] gives each live match one task that shows nothing to anyone
//! before it is stored.

#[path = "../../../services/admission.rs"]
mod admission;
mod create;
#[path = "../../../live/messages/remote.rs"]
mod dispatch;
#[path = "../../../services/interventions.rs"]
mod interventions;
mod lists;
#[path = "../../../../match-core/src/state.rs"]
mod machine;
#[path = "../../../live/messages/local.rs"]
mod message;
#[path = "../../../../match-core/src/replay.rs"]
mod replay;
mod review;
#[path = "play.rs"]
mod routes;
#[path = "../../../live/runner/supervisor.rs"]
mod runner;
#[path = "../../../store/matches/mod.rs"]
mod store;
#[path = "../../../store/matches/summary.rs"]
mod summary;
#[path = "../../../services/talk.rs"]
mod talk;
#[path = "../../../cli/verify.rs"]
mod verify;

use utoipa_axum::router::OpenApiRouter;

pub use self::admission::admit_command;
pub use self::create::create_from_queue;
pub use self::dispatch::Dispatch;
pub use self::interventions::{
    announce_deletion, announce_nickname, call_off, give_up_all, leave_waiting_tables,
};
pub use self::lists::{GameFilter, of_user, unfinished};
pub use self::machine::{Player, Request, Snapshot};
pub use self::message::{ActionForm, CommandForm, Hint, Message, Reply};
pub use self::review::review_matches;
pub use self::runner::{Pace, Runner};
pub use self::store::{MatchId, row_of, wake_those_claimed_by};
pub use self::summary::MatchSummary;
pub use self::talk::TalkForm;
pub use self::verify::run as verify;
use crate::app::App;
use crate::problem::{Code, Problem};

pub fn routes() -> OpenApiRouter<App> {
    routes::routes()
        .merge(create::routes())
        .merge(lists::routes())
        .merge(replay::routes())
        .merge(review::routes())
        .merge(talk::routes())
}

fn no_such_match() -> Problem {
    Code::NotFound.because("there is no such match")
}
