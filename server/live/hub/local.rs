//! The hub of a site with one node.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use super::interface::{Hub, Presence, PresenceId};
use crate::base::share::Share;
use crate::live::connections::CloseReason;
use crate::live::messages::Message;
use crate::live::runner::Runner;

pub struct LocalHub {
    runner: Arc<Runner>,
    /// By user, and then by number.
    sockets: Mutex<HashMap<String, Vec<(u64, Presence)>>>,
    next_id: AtomicU64,
}

impl LocalHub {
    pub fn new(runner: Arc<Runner>) -> Self {
        Self { runner, sockets: Mutex::default(), next_id: AtomicU64::new(0) }
    }

    pub fn users(&self) -> Vec<String> {
        self.sockets.lock().keys().cloned().collect()
    }

    pub fn sessions(&self) -> HashSet<String> {
        self.sockets.lock().values().flatten().map(|(_, socket)| socket.session.clone()).collect()
    }

    fn close_sockets_of(&self, user: &str, has_ended: impl Fn(&str) -> bool) {
        for (_, socket) in self.sockets.lock().get(user).into_iter().flatten() {
            if has_ended(&socket.session) {
                socket.outbox.close(CloseReason::Revoked);
            }
        }
    }

    pub fn end_sessions(&self, sessions: &HashSet<String>) {
        for (_, socket) in self.sockets.lock().values().flatten() {
            if sessions.contains(&socket.session) {
                socket.outbox.close(CloseReason::Revoked);
            }
        }
    }
}

impl Hub for LocalHub {
    fn send(&self, match_id: &str, message: Message) {
        self.runner.send(match_id, message);
    }

    fn enter(&self, presence: Presence) -> PresenceId {
        let (user, number) = (presence.user.clone(), self.next_id.fetch_add(1, Ordering::Relaxed));
        self.sockets.lock().entry(user.clone()).or_default().push((number, presence));
        PresenceId { user, number }
    }

    fn leave(&self, id: &PresenceId) {
        let mut sockets = self.sockets.lock();
        if let Some(own) = sockets.get_mut(&id.user) {
            own.retain(|(number, _)| *number != id.number);
            if own.is_empty() {
                sockets.remove(&id.user);
            }
        }
    }

    fn online(&self) -> usize {
        self.sockets.lock().len()
    }

    fn is_here(&self, user: &str) -> bool {
        self.sockets.lock().contains_key(user)
    }

    fn are_online<'a>(&'a self, users: &'a [&str]) -> BoxFuture<'a, Vec<bool>> {
        Box::pin(async { users.iter().map(|user| self.is_here(user)).collect() })
    }

    fn send_to_user(&self, user: &str, frame: Utf8Bytes) {
        for (_, socket) in self.sockets.lock().get(user).into_iter().flatten() {
            socket.outbox.push_notice(&frame);
        }
    }

    fn end_session(&self, user: &str, session: &str) {
        self.close_sockets_of(user, |its_session| its_session == session);
    }

    fn end_sessions_of(&self, user: &str, except: Option<&str>) {
        self.close_sockets_of(user, |session| Some(session) != except);
    }

    fn share(&self) -> Option<Share> {
        Some(Share::WHOLE)
    }

    fn is_ready(&self) -> bool {
        true
    }

    fn stop(&self) -> BoxFuture<'_, usize> {
        Box::pin(async {
            self.runner.stop().await;
            0
        })
    }
}
