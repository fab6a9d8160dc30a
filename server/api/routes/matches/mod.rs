//! Finding, playing and looking back at matches.

pub mod challenges;
pub mod create;
pub mod games;
mod gomoku_record;
pub mod joining;
pub mod lists;
pub mod offline;
pub mod play;
pub mod queue;
pub mod replay;
pub mod review;
pub mod talk;
