//! Runs the matches that are in memory, each in a task of its own. Where another node has the
//! match, that task forwards to it.

mod audience;
mod bots;
mod context;
mod exit;
mod followers;
mod forwarded;
mod frames;
mod groups;
mod heartbeat;
mod inboxes;
mod notices;
mod owned;
mod rebuild;
mod shared;
mod supervisor;
mod task;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

pub use self::rebuild::rebuild;
pub use self::shared::MatchTimings;
pub use self::supervisor::Runner;
