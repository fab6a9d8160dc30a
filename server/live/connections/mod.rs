//! What is written to WebSockets.

mod close_reason;
mod frames;
mod outbox;

pub use self::close_reason::CloseReason;
pub use self::frames::ServerFrame;
pub use self::outbox::{Outbox, PendingReply};
