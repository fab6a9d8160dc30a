//! Proving puzzles by plain searches, which use none of the bots' or the generator's code.

mod command;
mod five_in_a_row;
mod minimax;
mod proof;

pub use self::command::{Options, run};
#[cfg(test)]
pub use self::proof::prove;
