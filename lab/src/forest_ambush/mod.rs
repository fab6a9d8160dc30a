//! What the lab has for Forest Ambush alone.

pub mod baseline;
mod fit;
mod self_play;
pub mod tune;
