//! What is written to WebSockets.

mod close_reason;
mod frames;
mod outbox;
mod sockets;

pub use self::close_reason::CloseReason;
pub use self::frames::ServerFrame;
pub use self::outbox::{Outbox, PendingReply};
pub use self::sockets::{Presence, PresenceId, Sockets};
