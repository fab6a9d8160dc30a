//! Finding puzzles in self-play, and proving them again by other means.

mod files;
pub mod generate;
pub mod prove;
mod sides;
#[cfg(test)]
mod tests;
