//! Saying that a user's notifications have changed. They are stored already, so this is only a hint
//! to look, and nothing is lost with it.

use std::sync::Arc;

use tokio::sync::Notify;

use super::connections::Sockets;
use super::messages::NodeMessage;
use crate::platform::cluster::Node;

pub struct Notifier {
    sockets: Arc<Sockets>,
    /// `None` on a site with one node.
    node: Option<Arc<Node>>,
    /// Hurries this node's push job.
    pub announced: Notify,
}

impl Notifier {
    pub fn new(sockets: Arc<Sockets>, node: Option<Arc<Node>>) -> Self {
        Self { sockets, node, announced: Notify::new() }
    }

    /// Call it after the commit, with the user's public id. It never waits.
    pub fn announce(&self, user: &str) {
        // A broadcast comes back to this node too.
        match self.node.as_ref().filter(|node| node.link.is_up()) {
            Some(node) => node.link.broadcast(&NodeMessage::Notified { user: user.to_owned() }),
            None => self.sockets.hint_at_notifications(user),
        }
        self.announced.notify_one();
    }
}
