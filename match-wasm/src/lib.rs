//! `match-core` and `game-core` for the browser, which plays with them when it has no network.
//!
//! There is one function, [`answer`], from JSON to JSON. It keeps no state: a call brings the
//! match's log, and the answer holds the new one. So the browser can read, step and store a match
//! in one transaction, and a test can put the same calls to native code and to the module.
//!
//! No rule lives here. This crate does for one device what the server's runner and store do.

mod analysis;
mod bots;
#[cfg(target_family = "wasm")]
mod browser;
mod call;
mod catalogue;
mod decks;
mod frame;
mod json;
mod play;
mod puzzle;
mod records;
mod refusal;
mod review;
mod stored;
mod study;
mod upload;

pub use self::call::answer;
