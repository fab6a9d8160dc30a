//! Records of games: writing SGF and PSQ, and reading those or a typed list of moves.

mod error;
mod game;
mod list;
mod psq;
mod record;
mod sgf;
#[cfg(test)]
mod tests;
mod typing;

pub use self::error::RecordError;
pub use self::record::{Format, MOST_BYTES, Record};
