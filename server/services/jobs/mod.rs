//! Background jobs: work that nobody asks for, each in a task of its own.

mod clean_up;
mod matchmaker;
mod pairing;
mod push;
mod reviewer;
mod start;
mod statistics;
mod tournaments;

pub use self::start::{BackgroundJobs, JobSignals};
