//! Tic-tac-toe, the worked example of `docs/adding-a-game.md`. Only this crate's tests compile it.

mod action;
mod bots;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::state::TicTacToe;
