//! The calls, natively and in the built modules.

mod engine;
mod parity;
mod play;
mod puzzles;
mod speed;
mod study;
mod table;
mod transcripts;
