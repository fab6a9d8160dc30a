//! Training Dou Dizhu's networks by self-play.

mod checkpoint;
mod learner;
mod lessons;
mod self_play;
#[cfg(test)]
mod tests;
pub mod train;
