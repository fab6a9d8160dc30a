//! The WebSocket door: reading frames, writing frames, and knowing when to hang up.

#[path = "session.rs"]
mod conversation;
mod description;
#[path = "../../live/connections/frames.rs"]
mod frames;
#[path = "../../live/connections/outbox.rs"]
mod outbox;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use tokio::time::{Instant, timeout};

use self::conversation::Conversation;
pub use self::description::asyncapi;
pub use self::frames::{Outgoing, state_frame};
pub use self::outbox::{Outbox, Ticket};
use crate::app::App;
use crate::http::Address;
use crate::json;
use crate::lazy_timer::LazyTimer;
use crate::limits::Cap;
use crate::monitoring::{self, Counted};
use crate::problem::{Code, Result};
use crate::timestamp::Timestamp;

const WAIT_FOR_HELLO: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// A reader that takes nothing for this long is gone.
const WAIT_FOR_READER: Duration = Duration::from_secs(15);
const WAIT_AT_CLOSING: Duration = Duration::from_secs(1);
/// A frame over 64 KiB is refused and the socket stays open. One over this is not even read.
const LARGEST_FRAME_READ: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Silent,
    NoHello,
    FrameTooLarge,
    Restarting,
    TokenExpired,
    Revoked,
}

impl From<Closing> for CloseFrame {
    fn from(closing: Closing) -> Self {
        let (code, reason) = match closing {
            Closing::Silent => (1001, "silent for too long"),
            Closing::NoHello => (1008, "no hello in time"),
            Closing::FrameTooLarge => (1009, "frame too large"),
            Closing::Restarting => (1012, "restarting"),
            Closing::TokenExpired => (4401, "token expired"),
            Closing::Revoked => (4403, "session ended"),
        };
        Self { code, reason: reason.into() }
    }
}

pub async fn upgrade(
    State(app): State<App>,
    address: Address,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let held = app.limits.hold(Cap::AddressSockets, address)?;
    let still_here = app.clients.token();
    // The default buffers would cost an idle socket 134 KiB. Only a `hello` comes near this size.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(16 * 1024)
        .max_frame_size(LARGEST_FRAME_READ)
        .max_message_size(LARGEST_FRAME_READ);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _counted = Counted::among(monitoring::SOCKETS);
        let outbox = Arc::new(Outbox::default());
        if let Some(closing) = attend(&app, address, &mut socket, &outbox).await {
            let close = Box::pin(close(&mut socket, &outbox, closing));
            let _ = timeout(WAIT_AT_CLOSING * 2, close).await;
        }
        drop((held, still_here));
    }))
}

/// Runs until there is a reason to close, or the other side has gone.
async fn attend(
    app: &App,
    address: Address,
    socket: &mut WebSocket,
    outbox: &Arc<Outbox>,
) -> Option<Closing> {
    let mut conversation = Conversation::new(app.clone(), address, outbox.clone());
    let opened_at = Instant::now();
    let mut heard_at = opened_at;
    let mut stopping = pin!(app.stopping.cancelled());
    let mut timer = LazyTimer::new();
    loop {
        let (left, closing) = time_left(&conversation, opened_at, heard_at);
        if left.is_zero() {
            return Some(closing);
        }
        let frame = tokio::select! {
            biased;
            () = &mut stopping => return Some(Closing::Restarting),
            () = outbox.changed() => {
                flush(socket, outbox).await?;
                match outbox.closing() {
                    Some(closing) => return Some(closing),
                    None => continue,
                }
            }
            frame = socket.recv(), if outbox.has_room() => frame?,
            () = timer.within(left) => continue,
        };
        heard_at = Instant::now();
        match frame {
            Ok(Frame::Text(text)) => conversation.receive(&text).await,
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

/// How long the socket may stay as it is, and why it closes then.
fn time_left(
    conversation: &Conversation,
    opened_at: Instant,
    heard_at: Instant,
) -> (Duration, Closing) {
    if !conversation.is_greeted() {
        return (WAIT_FOR_HELLO.saturating_sub(opened_at.elapsed()), Closing::NoHello);
    }
    let until_silent = LONGEST_SILENCE.saturating_sub(heard_at.elapsed());
    match conversation.expires_at().map(|at| at.since(Timestamp::now())) {
        Some(until_expired) if until_expired <= until_silent => {
            (until_expired, Closing::TokenExpired)
        }
        _ => (until_silent, Closing::Silent),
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
