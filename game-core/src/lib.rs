//! The rules and bots of Ambush's games. Nothing here does I/O, reads a clock or draws randomness
//! of its own, so the same seed and actions always give the same match.
//!
//! A [`Setup`] is a game with checked options. It deals a [`Table`], which holds the secrets. A
//! [`Sight`] is what one seat knows; legal actions, refusals and bots come from it alone.
//!
//! ```
//! use game_core::{Effort, GameId, Level, Seed, Setup};
//!
//! let setup = Setup::new(GameId::ForestAmbush, &serde_json::json!({"rules": "dusk"}))?;
//! let mut table = setup.deal(&Seed::from_bytes([7; 32]), &[])?;
//! let mut turns = 0;
//! while let Some(seat) = table.turn() {
//!     turns += 1;
//!     let choice = table.sight(seat).choose(Level::Easy, &Effort::new(turns));
//!     table.play(&choice.expect("a live game has a legal action").action)?;
//! }
//! assert!(table.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bot;
pub mod cards;
mod dou_dizhu;
mod erased;
mod error;
mod fantasy_kill;
mod forest_ambush;
mod game;
mod generic_bot;
mod gomoku;
mod maths;
mod outcome;
#[doc(hidden)]
pub mod patches;
#[doc(hidden)]
pub mod puzzles;
mod registry;
mod seed;
mod setup;
mod short_sort;
mod sight;
#[cfg(test)]
mod suite;
mod table;
#[cfg(test)]
mod tic_tac_toe;
mod zobrist;

pub use bot::{Appraisal, Choice, Effort, Level};
#[doc(hidden)]
pub use dou_dizhu::bots as dou_dizhu_bots;
pub use error::{Refusal, SetupError};
#[doc(hidden)]
pub use fantasy_kill::bots as fantasy_kill_bots;
#[doc(hidden)]
pub use forest_ambush::bots as forest_ambush_bots;
#[doc(hidden)]
pub use forest_ambush::tutorial::script as forest_ambush_tutorial;
#[doc(hidden)]
pub use gomoku::bots as gomoku_engine;
#[doc(hidden)]
pub use gomoku::records as gomoku_records;
pub use outcome::{EndReason, Outcome};
pub use registry::{GameId, GameInfo, OptionInfo};
pub use seed::Seed;
pub use setup::Setup;
pub use sight::Sight;
pub use table::{Played, Table, Viewer};

/// A place at the table, counted from 0.
pub type Seat = usize;

/// JSON text, written straight from a game's own types and ready to embed in a message.
pub type Json = Box<serde_json::value::RawValue>;
