//! The queue: one tap finds opponents. Its tickets are rows, so they outlive a restart.

mod matchmaker;
mod pairing;
mod routes;
mod tickets;

pub use self::matchmaker::run as make_matches;
pub use self::routes::routes;
pub use self::tickets::give_up as leave;
