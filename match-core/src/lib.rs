//! A match of Ambush as a plain state machine: seats, clocks, offers, undo, auto-play, rematches,
//! results, the log and replays.
//!
//! Nothing here does I/O, reads a clock or draws randomness. The caller passes the time and any
//! [`FreshIds`] in, and stores each [`Change`] that comes out. So the server and a browser can run
//! the same code.
//!
//! **This crate promises no stable interface.** It is published only because `ambush` depends on
//! it. The rules and bots, which are stable, are in `game-core`.
//!
//! ```
//! use std::time::Duration;
//!
//! use game_core::{GameId, Seed, Setup};
//! use match_core::{FreshIds, Log, Match, MatchPlan, NewMatch, Player, Request, Timestamp, UserId};
//!
//! let (now, abandon_after) = (Timestamp(0), Duration::from_secs(3600));
//! let fresh_ids = || FreshIds {
//!     public_id: "id".to_owned(),
//!     code: "CODE".to_owned(),
//!     seed: Seed::from_bytes([7; 32]),
//! };
//! let (public_id, nickname) = ("fox".to_owned(), "Fox".to_owned());
//! let me = Player { id: UserId(1), public_id, nickname, avatar: None };
//! let setup = Setup::new(GameId::Gomoku, &serde_json::Value::Null)?;
//! let plan = MatchPlan::new(setup, vec!["me".to_owned(), "bot:easy".to_owned()]);
//! let NewMatch { header, seats, .. } = NewMatch::hosted_by(&me, plan, fresh_ids(), now)?;
//! let mut log = Log { header, seats, entries: Vec::new() };
//! let mut state = Match::from_log(log.clone())?;
//!
//! // The seats are full, so the first step deals.
//! log.entries.extend(state.step(now, abandon_after, fresh_ids)?.unwrap().entries);
//! state.handle(&me, &Request::Act { seq: 0, action: "h8".to_owned() }, now)?;
//! log.entries.extend(state.step(now, abandon_after, fresh_ids)?.unwrap().entries);
//!
//! assert_eq!(Match::from_log(log)?.turn(), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowed;
mod apply;
mod autoplay;
mod bots;
mod challenges;
mod change;
mod clock;
mod commands;
mod counting;
mod create;
mod deadlines;
mod ending;
mod entry;
mod error;
mod game_json;
mod hashes;
mod header;
mod history;
mod ladder;
mod log;
mod news;
mod offers;
mod outages;
mod patch;
mod patched;
mod presence;
mod rematch;
mod replay;
mod reported;
mod requests;
mod review;
pub mod schemas;
mod seats;
mod snapshot;
mod stakes;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod time;
mod time_control;
mod turn_clock;

pub use self::bots::{BotReply, BotRequest, BotTask};
pub use self::challenges::KeptFor;
pub use self::change::{Change, SeatChange};
pub use self::commands::{Command, CommandRequest};
pub use self::create::{DEFAULT_TIME, MatchPlan, NewMatch, Origin, bot_level};
pub use self::ending::{Attendance, Ending, SeatEnding, Verdict};
pub use self::entry::{Actor, Entry, Event, LOG_FORMAT, OfferKind, WishEnd};
pub use self::error::MatchError;
pub use self::hashes::{CommandKey, DeckHash};
pub use self::header::{ClubId, FreshIds, Header, Terms};
pub use self::ladder::{LadderStatus, MOST_STARS};
pub use self::log::Log;
pub use self::news::News;
pub use self::outages::Outage;
pub use self::patch::{Baseline, PackedPatch, Patch};
pub use self::patched::Patched;
pub use self::rematch::RematchFacts;
pub use self::replay::Replay;
pub use self::reported::ReportedEntry;
pub use self::requests::Request;
pub use self::review::{Appraised, Grade, GradedMove, Turn, turns_of_seat, worst_moves};
pub use self::seats::{Avatar, Occupant, Player, UserId};
pub use self::snapshot::{MatchResult, SeatSummary, Snapshot, SnapshotContext};
pub use self::stakes::{DealtCard, shows_stake};
pub use self::state::{Match, Status};
pub use self::summary::{Invite, ListedSeat, MatchSummary};
pub use self::time::{DAY, HOUR, Timestamp};
pub use self::time_control::TimeControl;
