//! One WebSocket: reading frames, writing frames, and knowing when to hang up.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use tokio::time::{Instant, timeout};

use super::session::SocketSession;
use crate::api::state::AppState;
use crate::base::lazy_timer::LazyTimer;
use crate::base::problem::{Code, Result};
use crate::base::{json, metric_names, time};
use crate::live::connections::{CloseReason, Outbox};
use crate::platform::http::Address;
use crate::platform::limits::Cap;
use crate::platform::monitoring::GaugeGuard;

const WAIT_FOR_HELLO: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// A reader that takes nothing for this long is gone.
const WAIT_FOR_READER: Duration = Duration::from_secs(15);
const WAIT_AT_CLOSING: Duration = Duration::from_secs(1);
/// A frame over 64 KiB is refused and the socket stays open. One over this is not even read.
const LARGEST_FRAME_READ: usize = 1024 * 1024;

pub async fn upgrade(
    State(app): State<Arc<AppState>>,
    address: Address,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let permit = app.limits.acquire(Cap::AddressSockets, address)?;
    let shutdown_token = app.shutdown.clients.token();
    // The default buffers would cost an idle socket 134 KiB. Only a `hello` comes near this size.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(16 * 1024)
        .max_frame_size(LARGEST_FRAME_READ)
        .max_message_size(LARGEST_FRAME_READ);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _gauge = GaugeGuard::new(metric_names::SOCKETS);
        let outbox = Arc::new(Outbox::default());
        if let Some(closing) = run_socket(&app, address, &mut socket, &outbox).await {
            let close = Box::pin(close(&mut socket, &outbox, closing));
            let _ = timeout(WAIT_AT_CLOSING * 2, close).await;
        }
        drop((permit, shutdown_token));
    }))
}

/// Runs until there is a reason to close, or the other side has gone.
async fn run_socket(
    app: &Arc<AppState>,
    address: Address,
    socket: &mut WebSocket,
    outbox: &Arc<Outbox>,
) -> Option<CloseReason> {
    let mut session = SocketSession::new(app.clone(), address, outbox.clone());
    let opened_at = Instant::now();
    let mut heard_at = opened_at;
    let mut stopping = pin!(app.shutdown.stopping.cancelled());
    let mut timer = LazyTimer::new();
    loop {
        let (left, closing) = time_left(&session, opened_at, heard_at);
        if left.is_zero() {
            return Some(closing);
        }
        let frame = tokio::select! {
            biased;
            () = &mut stopping => return Some(CloseReason::Restarting),
            () = outbox.changed() => {
                flush(socket, outbox).await?;
                if outbox.take_user_change() {
                    Box::pin(session.reload_user()).await;
                }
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
            Ok(Frame::Text(text)) => session.receive(&text).await,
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
                return is_too_large.then_some(CloseReason::FrameTooLarge);
            }
        }
    }
}

/// How long the socket may stay as it is, and why it closes then.
fn time_left(
    session: &SocketSession,
    opened_at: Instant,
    heard_at: Instant,
) -> (Duration, CloseReason) {
    if !session.has_said_hello() {
        return (WAIT_FOR_HELLO.saturating_sub(opened_at.elapsed()), CloseReason::NoHello);
    }
    let until_silent = LONGEST_SILENCE.saturating_sub(heard_at.elapsed());
    match session.expires_at().map(|at| at.since(time::now())) {
        Some(until_expired) if until_expired <= until_silent => {
            (until_expired, CloseReason::TokenExpired)
        }
        _ => (until_silent, CloseReason::Silent),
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

async fn close(socket: &mut WebSocket, outbox: &Outbox, closing: CloseReason) -> Option<()> {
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
