//! The signed-in sockets on this node, by user.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;

use super::close_reason::CloseReason;
use super::frames::ServerFrame;
use super::outbox::Outbox;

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

#[derive(Default)]
pub struct Sockets {
    /// By the user's public id, and then by number.
    by_user: Mutex<HashMap<String, Vec<(u64, Presence)>>>,
    next_number: AtomicU64,
}

impl Sockets {
    pub fn enter(&self, presence: Presence) -> PresenceId {
        let (user, number) =
            (presence.user.clone(), self.next_number.fetch_add(1, Ordering::Relaxed));
        self.by_user.lock().entry(user.clone()).or_default().push((number, presence));
        PresenceId { user, number }
    }

    pub fn leave(&self, id: &PresenceId) {
        let mut by_user = self.by_user.lock();
        if let Some(own) = by_user.get_mut(&id.user) {
            own.retain(|(number, _)| *number != id.number);
            if own.is_empty() {
                by_user.remove(&id.user);
            }
        }
    }

    pub fn count_users(&self) -> usize {
        self.by_user.lock().len()
    }

    pub fn has_user(&self, user: &str) -> bool {
        self.by_user.lock().contains_key(user)
    }

    pub fn users(&self) -> Vec<String> {
        self.by_user.lock().keys().cloned().collect()
    }

    pub fn sessions(&self) -> HashSet<String> {
        self.by_user.lock().values().flatten().map(|(_, socket)| socket.session.clone()).collect()
    }

    pub fn send_to_user(&self, user: &str, frame: &Utf8Bytes) {
        self.for_each_of(user, |socket| socket.outbox.push_notice(frame));
    }

    /// To the user's sockets that follow their matches and do not watch this one. Mostly there is
    /// none, and then the frame is never made.
    pub fn send_to_followers(&self, user: &str, match_id: &str, frame: impl Fn() -> Utf8Bytes) {
        let mut made = None;
        self.for_each_of(user, |socket| {
            if socket.outbox.follows_without_watching(match_id) {
                socket.outbox.push_notice(made.get_or_insert_with(&frame));
            }
        });
    }

    pub fn hint_at_notifications(&self, user: &str) {
        self.for_each_of(user, |socket| {
            if socket.outbox.follows() {
                socket.outbox.push_notice(&ServerFrame::Notifications.into());
            }
        });
    }

    pub fn note_user_change(&self, user: &str) {
        self.for_each_of(user, |socket| socket.outbox.note_user_change());
    }

    /// Closes those of the user's sockets whose session has ended.
    pub fn revoke_of_user(&self, user: &str, has_ended: impl Fn(&str) -> bool) {
        self.for_each_of(user, |socket| {
            if has_ended(&socket.session) {
                socket.outbox.close(CloseReason::Revoked);
            }
        });
    }

    pub fn revoke(&self, sessions: &HashSet<String>) {
        for (_, socket) in self.by_user.lock().values().flatten() {
            if sessions.contains(&socket.session) {
                socket.outbox.close(CloseReason::Revoked);
            }
        }
    }

    fn for_each_of(&self, user: &str, visit: impl FnMut(&Presence)) {
        self.by_user.lock().get(user).into_iter().flatten().map(|(_, it)| it).for_each(visit);
    }
}
