//! The connection to Redis, which carries messages between nodes and may lose them.

mod address;
mod link;

pub use self::address::RedisAddress;
pub use self::link::{Incoming, Link};
