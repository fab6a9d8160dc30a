//! Work that spans the store and live matches, and background jobs.

pub mod admission;
pub mod challenges;
pub mod guests;
pub mod interventions;
pub mod jobs;
pub mod link_mail;
pub mod offline;
pub mod talk;
pub mod turns;
