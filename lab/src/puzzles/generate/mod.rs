//! Finding puzzles in self-play.

mod command;
mod kinds;
mod position;
mod self_play;
mod solution;
mod twins;

pub use self::command::{Options, run};
#[cfg(test)]
pub use self::{command::generate, twins::key};
