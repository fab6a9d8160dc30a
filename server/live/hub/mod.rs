//! The one way from a route to live matches, presence and revocations.

mod ask;
mod cluster;
mod interface;
mod local;
mod presence;

pub use self::ask::ask;
pub use self::cluster::ClusterHub;
pub use self::interface::Hub;
pub use self::local::LocalHub;
