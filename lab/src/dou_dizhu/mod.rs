//! Training Dou Dizhu's networks by self-play.

pub mod answers;
mod checkpoint;
mod examples;
mod optimiser;
mod self_play;
#[cfg(test)]
mod tests;
pub mod train;
