//! Work that spans the store and live matches, and background jobs.

pub mod admission;
pub mod guest_names;
pub mod interventions;
pub mod jobs;
pub mod reset_mail;
pub mod talk;
