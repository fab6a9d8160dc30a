//! Puzzles: their stored form, and an exact search that judges every move in one.

// Only the lab and the browser's module use these, so they are no public interface.
#![allow(missing_docs)]

mod attempt;
mod puzzle;

pub use self::attempt::Attempt;
pub use self::puzzle::{Goal, GoalKind, Puzzle};
