//! Training Dou Dizhu's networks by self-play, and the arena's extra opponents.

pub mod answers;
mod checkpoint;
mod examples;
mod optimiser;
mod self_play;
#[cfg(test)]
mod tests;
pub mod train;
