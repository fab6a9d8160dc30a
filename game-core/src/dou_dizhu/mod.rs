//! Dou Dizhu (斗地主): a landlord against two peasants, each side racing to empty a hand.

// The lab uses the bots' parts, which are no public interface.
#![allow(missing_docs)]

mod action;
mod bidding;
pub mod bots;
mod card;
pub mod move_generation;
mod options;
mod play;
pub mod play_state;
mod public_state;
mod puzzle;
pub mod ranks;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod unchecked_view;
mod view;

pub use self::state::DouDizhu;
