//! The one way from a route to live matches, presence and revocations.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use crate::matches::{Message, Runner};
use crate::socket::{Closing, Outbox};

/// With several nodes, it reaches the matches and sockets on all of them.
pub trait Hub: Send + Sync {
    /// This never waits. The answer comes back by the reply inside the message.
    fn send(&self, match_id: &str, message: Message);

    /// Counts a signed-in socket until it [leaves](Hub::leave).
    fn enter(&self, presence: Presence) -> PresenceId;

    fn leave(&self, id: &PresenceId);

    /// How many users have a socket.
    fn online(&self) -> usize;

    /// Whether the user with this public id has a socket on this node.
    fn is_here(&self, user: &str) -> bool;

    /// Whether each has one on any node.
    fn are_online<'a>(&'a self, users: &'a [&str]) -> BoxFuture<'a, Vec<bool>>;

    /// Sends news to every socket of the user with this public id.
    fn tell(&self, user: &str, frame: Utf8Bytes);

    /// Closes the sockets of a session of this user's that has been revoked in the database.
    fn end_session(&self, user: &str, session: &str);

    /// Closes the sockets of the user with this public id, but for those of one session.
    fn end_sessions_of(&self, user: &str, except: Option<&str>);

    /// `None` while this node should leave the site's chores to others.
    fn share(&self) -> Option<Share>;

    /// Whether this node can reach matches, given a database.
    fn is_ready(&self) -> bool;

    /// Stops running matches, and says how many users are still online on other nodes.
    fn stop(&self) -> BoxFuture<'_, usize>;
}

/// A node's part in work that one node should do for all. For a moment two may think that they have
/// the same, so the work must be safe to do twice.
#[derive(Clone, Copy)]
pub struct Share {
    pub index: usize,
    pub of: usize,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn is_first(self) -> bool {
        self.index == 0
    }
}

/// A socket, with the public ids of its user and session.
pub struct Presence {
    pub user: String,
    pub session: String,
    pub outbox: Arc<Outbox>,
}

pub struct PresenceId {
    pub user: String,
    number: u64,
}

/// The hub of a site with one node.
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
                socket.outbox.close(Closing::Revoked);
            }
        }
    }

    pub fn end_sessions(&self, sessions: &HashSet<String>) {
        for (_, socket) in self.sockets.lock().values().flatten() {
            if sessions.contains(&socket.session) {
                socket.outbox.close(Closing::Revoked);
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

    fn tell(&self, user: &str, frame: Utf8Bytes) {
        for (_, socket) in self.sockets.lock().get(user).into_iter().flatten() {
            socket.outbox.push_news(&frame);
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
