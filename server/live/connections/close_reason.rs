//! Why the server closes a socket, and the code that says so.

use axum::extract::ws::CloseFrame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Silent,
    NoHello,
    FrameTooLarge,
    Restarting,
    TokenExpired,
    Revoked,
}

impl From<CloseReason> for CloseFrame {
    fn from(reason: CloseReason) -> Self {
        let (code, text) = match reason {
            CloseReason::Silent => (1001, "silent for too long"),
            CloseReason::NoHello => (1008, "no hello in time"),
            CloseReason::FrameTooLarge => (1009, "frame too large"),
            CloseReason::Restarting => (1012, "restarting"),
            CloseReason::TokenExpired => (4401, "token expired"),
            CloseReason::Revoked => (4403, "session ended"),
        };
        Self { code, reason: text.into() }
    }
}
