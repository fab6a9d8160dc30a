//! The WebSocket door: reading frames, writing frames, and knowing when to hang up.

mod conversation;
mod description;
mod frames;
mod outbox;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use tokio::time::{Instant, timeout};

use self::conversation::Conversation;
pub use self::description::asyncapi;
pub use self::frames::{Outgoing, to_json};
pub use self::outbox::{Outbox, Ticket};
use crate::app::App;
use crate::json;
use crate::monitoring::{self, Counted};
use crate::problem::Code;
use crate::timestamp::Timestamp;

const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// A reader that takes nothing for this long is gone.
const WAIT_FOR_READER: Duration = Duration::from_secs(15);
const WAIT_AT_CLOSING: Duration = Duration::from_secs(1);
/// A frame over 64 KiB is refused and the socket stays open. One over this is not even read.
const LARGEST_FRAME_READ: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Silent,
    FrameTooLarge,
    Restarting,
    TokenExpired,
    Revoked,
}

impl From<Closing> for CloseFrame {
    fn from(closing: Closing) -> Self {
        let (code, reason) = match closing {
            Closing::Silent => (1001, "silent for too long"),
            Closing::FrameTooLarge => (1009, "frame too large"),
            Closing::Restarting => (1012, "restarting"),
            Closing::TokenExpired => (4401, "token expired"),
            Closing::Revoked => (4403, "session ended"),
        };
        Self { code, reason: reason.into() }
    }
}

pub async fn upgrade(State(app): State<App>, upgrade: WebSocketUpgrade) -> Response {
    let still_here = app.clients.token();
    // The default buffers would cost an idle socket 134 KiB.
    upgrade
        .read_buffer_size(4096)
        .write_buffer_size(16 * 1024)
        .max_frame_size(LARGEST_FRAME_READ)
        .max_message_size(LARGEST_FRAME_READ)
        .on_upgrade(async move |mut socket| {
            let _counted = Counted::among(monitoring::SOCKETS);
            let outbox = Arc::new(Outbox::default());
            if let Some(closing) = attend(&app, &mut socket, &outbox).await {
                let _ = timeout(WAIT_AT_CLOSING * 2, close(&mut socket, &outbox, closing)).await;
            }
            drop(still_here);
        })
}

/// Runs until there is a reason to close, or the other side has gone.
async fn attend(app: &App, socket: &mut WebSocket, outbox: &Arc<Outbox>) -> Option<Closing> {
    let mut conversation = Conversation::new(app.clone(), outbox.clone());
    let mut heard_at = Instant::now();
    loop {
        let until_silent = LONGEST_SILENCE.saturating_sub(heard_at.elapsed());
        let until_expired = conversation.expires_at().map(|at| at.since(Timestamp::now()));
        if until_expired.is_some_and(|left| left.is_zero()) {
            return Some(Closing::TokenExpired);
        }
        if until_silent.is_zero() {
            return Some(Closing::Silent);
        }
        let frame = tokio::select! {
            biased;
            () = app.stopping.cancelled() => return Some(Closing::Restarting),
            () = outbox.changed() => {
                flush(socket, outbox).await?;
                match outbox.closing() {
                    Some(closing) => return Some(closing),
                    None => continue,
                }
            }
            frame = socket.recv(), if outbox.has_room() => frame?,
            () = tokio::time::sleep(until_silent.min(until_expired.unwrap_or(Duration::MAX))) => {
                continue;
            }
        };
        heard_at = Instant::now();
        match frame {
            Ok(Frame::Text(text)) => conversation.receive(text.as_bytes()).await,
            Ok(Frame::Binary(bytes)) if bytes.len() > json::MAX_BYTES => {
                outbox.push_error(None, &json::too_large());
            }
            Ok(Frame::Binary(_)) => {
                outbox.push_error(None, &Code::Malformed.because("send text frames"));
            }
            // The library answers these, and ends the stream after a close.
            Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_)) => {}
            Err(error) => {
                let cause = error.into_inner().downcast::<tungstenite::Error>().ok()?;
                let is_too_large = matches!(*cause, tungstenite::Error::Capacity(_));
                outbox.push_error(None, &json::too_large());
                return is_too_large.then_some(Closing::FrameTooLarge);
            }
        }
    }
}

/// Writes all that waits with one system call. `None` if the reader has gone.
async fn flush(socket: &mut WebSocket, outbox: &Outbox) -> Option<()> {
    let write = async {
        for text in outbox.take() {
            socket.feed(Frame::Text(text)).await?;
        }
        socket.flush().await
    };
    timeout(WAIT_FOR_READER, write).await.ok()?.ok()
}

async fn close(socket: &mut WebSocket, outbox: &Outbox, closing: Closing) -> Option<()> {
    // A move that is being stored still gets its acknowledgement.
    let answered = async {
        while outbox.awaits_answers() {
            outbox.changed().await;
        }
    };
    let _ = timeout(WAIT_AT_CLOSING, answered).await;
    flush(socket, outbox).await?;
    socket.send(Frame::Close(Some(closing.into()))).await.ok()?;
    // Hanging up on unread frames would reset the connection, and the close code with it.
    while socket.recv().await?.is_ok() {}
    None
}
