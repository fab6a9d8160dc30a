//! The one way from a route to live matches, presence and revocations.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::matches::{Message, Runner};
use crate::socket::{Closing, Outbox};

/// Nothing here waits: an answer comes back by the reply inside its message. That leaves room for
/// a hub whose matches and sockets are on other nodes.
pub trait Hub: Send + Sync {
    fn send(&self, match_id: &str, message: Message);

    /// Counts a signed-in socket until it [leaves](Hub::leave).
    fn enter(&self, presence: Presence) -> PresenceId;

    fn leave(&self, id: PresenceId);

    /// How many users have a socket.
    fn online(&self) -> usize;

    /// Closes the sockets of a session that has been revoked in the database.
    fn end_session(&self, session: &str);
}

/// A socket, with the public ids of its user and session.
pub struct Presence {
    pub user: String,
    pub session: String,
    pub outbox: Arc<Outbox>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PresenceId(u64);

/// The hub of a site with one node.
pub struct LocalHub {
    runner: Arc<Runner>,
    sockets: Mutex<HashMap<PresenceId, Presence>>,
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
        let id = PresenceId(self.next_id.fetch_add(1, Ordering::Relaxed));
        self.sockets.lock().insert(id, presence);
        id
    }

    fn leave(&self, id: PresenceId) {
        self.sockets.lock().remove(&id);
    }

    fn online(&self) -> usize {
        self.sockets.lock().values().map(|socket| &socket.user).collect::<HashSet<_>>().len()
    }

    fn end_session(&self, session: &str) {
        for socket in self.sockets.lock().values().filter(|socket| socket.session == session) {
            socket.outbox.close(Closing::Revoked);
        }
    }
}
