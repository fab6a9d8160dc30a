//! The queue: one tap finds opponents. Its tickets are rows, so they outlive a restart.

mod matchmaker;
mod pairing;
#[path = "../../api/routes/queue.rs"]
mod routes;
#[path = "../../store/tickets.rs"]
mod tickets;

pub use self::matchmaker::run as make_matches;
pub use self::routes::routes;
pub use self::tickets::give_up as leave;
