//! Tournaments. One of a club is `not_found` for anyone outside that club.

mod access;
pub mod control;
pub mod create;
pub mod entries;
mod outline;
mod overview;
pub mod reading;
