//! The hub of a site with one node.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use futures_util::future::BoxFuture;

use super::interface::Hub;
use crate::base::ids::UserId;
use crate::base::share::Share;
use crate::live::connections::{Presence, PresenceId, Sockets};
use crate::live::messages::Message;
use crate::live::notifier::Notifier;
use crate::live::runner::Runner;
use crate::store::matches::MatchLog;

pub struct LocalHub {
    runner: Arc<Runner>,
    sockets: Arc<Sockets>,
}

impl LocalHub {
    pub fn new(runner: Arc<Runner>) -> Self {
        Self { sockets: runner.sockets(), runner }
    }
}

impl Hub for LocalHub {
    fn send(&self, match_id: &str, message: Message) {
        self.runner.send(match_id, message);
    }

    fn enter(&self, presence: Presence) -> PresenceId {
        self.sockets.enter(presence)
    }

    fn leave(&self, id: &PresenceId) {
        self.sockets.leave(id);
    }

    fn online(&self) -> usize {
        self.sockets.count_users()
    }

    fn is_here(&self, user: &str) -> bool {
        self.sockets.has_user(user)
    }

    fn are_online<'a>(&'a self, users: &'a [&str]) -> BoxFuture<'a, Vec<bool>> {
        Box::pin(async { users.iter().map(|user| self.is_here(user)).collect() })
    }

    fn send_to_user(&self, user: &str, frame: Utf8Bytes) {
        self.sockets.send_to_user(user, &frame);
    }

    fn notifier(&self) -> &Notifier {
        self.runner.notifier()
    }

    fn note_user_change(&self, user: &str) {
        self.sockets.note_user_change(user);
    }

    fn note_new_looks(&self, user: UserId) {
        self.runner.note_new_looks(user);
    }

    fn end_session(&self, user: &str, session: &str) {
        self.sockets.revoke_of_user(user, |its_session| its_session == session);
    }

    fn end_sessions_of(&self, user: &str, except: Option<&str>) {
        self.sockets.revoke_of_user(user, |session| Some(session) != except);
    }

    fn share(&self) -> Option<Share> {
        Some(Share::WHOLE)
    }

    fn match_log(&self) -> &MatchLog {
        self.runner.match_log()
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
