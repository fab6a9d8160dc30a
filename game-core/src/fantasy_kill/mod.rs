//! Fantasy Kill (幻想杀): two decks of five cards fight over a grid of nine cells.

mod action;
pub mod bots;
mod capture;
pub mod card;
pub mod catalogue;
mod cell;
mod grid;
mod options;
mod puzzle;
mod round;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::state::FantasyKill;
