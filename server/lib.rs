//! Ambush: accounts, authoritative matches, bots and a web client in one binary.
//!
//! This library serves the binary and its tests, and promises no stable interface. The server has
//! seven layers. Each imports only from those before it in this list, which `tests/layers` checks.
//!
//! 1. `base`: ids, errors, text, time and randomness.
//! 2. `platform`: the database, Redis, mail, limits, the listener, the bot pool, tokens and hashes.
//! 3. `store`: all of the product's SQL.
//! 4. `live`: matches and connections in memory.
//! 5. `services`: work that spans the store and live matches, and background jobs.
//! 6. `api`: REST and WebSocket.
//! 7. `cli`: commands, settings and wiring.

mod api;
mod base;
mod cli;
mod live;
mod platform;
mod services;
mod store;

#[doc(hidden)]
pub use self::cli::commands::main;
#[doc(hidden)]
pub use self::cli::in_process::InProcessServer;
#[doc(hidden)]
pub use self::cli::parsers;
