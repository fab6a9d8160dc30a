//! The tables that hold logs, and their formats.
//!
//! A log is kept in up to three places, in this order: rows that release 0.1.0 wrote, its packed
//! log, and the journal of the server that runs the match.

pub mod journal;
pub mod packed;
mod packing;

pub use self::packing::{Run, unpack_journal_row, unpack_log};
