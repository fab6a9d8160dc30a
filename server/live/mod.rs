//! Matches and connections in memory. Its modules rise in the order connections, messages,
//! notifier, runner and hub.

pub mod connections;
pub mod hub;
pub mod messages;
pub mod notifier;
pub mod runner;
