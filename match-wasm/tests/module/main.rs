//! The calls, natively and in the built modules.

mod engine;
mod parity;
mod play;
mod speed;
mod table;
mod transcripts;
