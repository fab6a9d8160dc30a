//! The WebSocket.

mod connection;
mod description;
mod frames;
mod session;

pub use self::connection::upgrade;
pub use self::description::asyncapi;
pub use self::frames::ClientFrameType;
