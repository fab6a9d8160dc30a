//! Gomoku (五子棋): five in a row, under the freestyle, standard or renju rule.

// The lab and the Gomocup command use the engine's parts, which are no public interface.
#![allow(missing_docs)]

mod action;
pub mod bots;
mod fouls;
mod grid;
mod legality;
mod options;
mod point;
mod progress;
mod puzzle;
pub mod records;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::state::Gomoku;
