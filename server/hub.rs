//! The one way from a route to live matches, presence and revocations.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::matches::{Message, Runner};
use crate::socket::{Closing, Outbox, Outgoing};

/// Nothing here waits: an answer comes back by the reply inside its message. That leaves room for
/// a hub whose matches and sockets are on other nodes.
pub trait Hub: Send + Sync {
    fn send(&self, match_id: &str, message: Message);

    /// Counts a signed-in socket until it [leaves](Hub::leave).
    fn enter(&self, presence: Presence) -> PresenceId;

    fn leave(&self, id: &PresenceId);

    /// How many users have a socket.
    fn online(&self) -> usize;

    /// Whether the user with this public id has a socket.
    fn is_online(&self, user: &str) -> bool;

    /// Sends news to every socket of the user with this public id.
    fn tell(&self, user: &str, news: Outgoing<'_>);

    /// Closes the sockets of a session that has been revoked in the database.
    fn end_session(&self, session: &str);

    /// Closes the sockets of the user with this public id, but for those of one session.
    fn end_sessions_of(&self, user: &str, except: Option<&str>);
}

/// A socket, with the public ids of its user and session.
pub struct Presence {
    pub user: String,
    pub session: String,
    pub outbox: Arc<Outbox>,
}

pub struct PresenceId {
    user: String,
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

    fn is_online(&self, user: &str) -> bool {
        self.sockets.lock().contains_key(user)
    }

    fn tell(&self, user: &str, news: Outgoing<'_>) {
        let frame = news.into();
        for (_, socket) in self.sockets.lock().get(user).into_iter().flatten() {
            socket.outbox.push_news(&frame);
        }
    }

    fn end_session(&self, session: &str) {
        for (_, socket) in self.sockets.lock().values().flatten() {
            if socket.session == session {
                socket.outbox.close(Closing::Revoked);
            }
        }
    }

    fn end_sessions_of(&self, user: &str, except: Option<&str>) {
        for (_, socket) in self.sockets.lock().get(user).into_iter().flatten() {
            if Some(socket.session.as_str()) != except {
                socket.outbox.close(Closing::Revoked);
            }
        }
    }
}
