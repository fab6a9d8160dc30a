//! Work that spans the store and live matches, and background jobs.

pub mod admission;
mod arranged;
pub mod challenges;
pub mod clubs;
pub mod friends;
pub mod generated_names;
pub mod interventions;
pub mod jobs;
pub mod link_mail;
pub mod offline;
pub mod talk;
pub mod tournaments;
pub mod turns;
