//! Several nodes as one site. MySQL says which nodes there are and which has each match. Redis
//! carries their messages and holds presence and rate limits, all of which may be lost.

mod lease;
mod membership;
mod node;
mod roster;

#[cfg(test)]
pub use self::membership::RosterNotice;
pub use self::membership::{LONGEST_SILENCE, join, leave, wait_for_older_nodes};
pub use self::node::Node;
pub use self::roster::{FreeMatches, remove_all_nodes};
