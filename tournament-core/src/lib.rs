//! Pairings and standings of an Ambush tournament. It does no I/O and reads no clock, and the same
//! input always gives the same pairings.
//!
//! It is published only because `ambush` depends on it, and promises no stable interface.

pub mod arena;
mod first_moves;
mod history;
mod matching;
pub mod round_robin;
mod standings;
pub mod swiss;
#[cfg(test)]
mod tests;

pub use self::history::{History, Outcome, PairedSeat, Pairing, PlayerIndex};
pub use self::standings::{Score, ranks};
