//! Other people: their profiles, and blocking and reporting them.

pub mod blocks;
pub mod profile;
pub mod ratings;
pub mod reports;
