//! The REST handlers. `route_table` lists them all.

pub mod accounts;
pub mod admin;
pub mod cards;
pub mod clubs;
pub mod friends;
pub mod health;
pub mod matches;
pub mod metrics;
pub mod notifications;
pub mod players;
pub mod push;
pub mod puzzles;
pub mod site;
pub mod tournaments;
