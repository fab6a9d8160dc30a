//! What a hub offers, with one node or with several.

use axum::extract::ws::Utf8Bytes;
use futures_util::future::BoxFuture;

use crate::base::ids::UserId;
use crate::base::share::Share;
use crate::live::connections::{Presence, PresenceId};
use crate::live::messages::Message;
use crate::live::notifier::Notifier;
use crate::store::matches::MatchLog;

/// With several nodes, it reaches the matches and sockets on all of them.
pub trait Hub: Send + Sync {
    /// This never waits. The answer comes back by the reply inside the message.
    fn send(&self, match_id: &str, message: Message);

    /// For reading a match without waking it.
    fn match_log(&self) -> &MatchLog;

    /// Counts a signed-in socket until it [leaves](Hub::leave).
    fn enter(&self, presence: Presence) -> PresenceId;

    fn leave(&self, id: &PresenceId);

    /// How many users have a socket.
    fn online(&self) -> usize;

    /// Whether the user with this public id has a socket on this node.
    fn is_here(&self, user: &str) -> bool;

    /// Whether each has one on any node.
    fn are_online<'a>(&'a self, users: &'a [&str]) -> BoxFuture<'a, Vec<bool>>;

    /// Sends a notice to every socket of the user with this public id.
    fn send_to_user(&self, user: &str, frame: Utf8Bytes);

    /// For telling a user's devices that their notifications have changed.
    fn notifier(&self) -> &Notifier;

    /// Has each socket of the user with this public id read the user again.
    fn note_user_change(&self, user: &str);

    /// Has each of the user's matches that is in memory read its players' names and avatars again.
    fn note_new_looks(&self, user: UserId);

    /// Closes the sockets of a session of this user's that has been revoked in the database.
    fn end_session(&self, user: &str, session: &str);

    /// Closes the sockets of the user with this public id, but for those of one session.
    fn end_sessions_of(&self, user: &str, except: Option<&str>);

    /// `None` while this node should leave the site's background jobs to others.
    fn share(&self) -> Option<Share>;

    /// Whether this node can reach matches, given a database.
    fn is_ready(&self) -> bool;

    /// Stops running matches, and says how many users are still online on other nodes.
    fn stop(&self) -> BoxFuture<'_, usize>;
}
