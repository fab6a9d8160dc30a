//! Answering another node: its requests, and the sockets on it that watch a match.

use std::sync::Arc;
use std::time::Instant;

use super::wire::{MatchMessage, NodeMessage, OwnerUpdate, RemoteAnswer};
use crate::base::ids::{NodeId, UserId};
use crate::base::problem::Problem;
use crate::platform::cluster::Node;

pub struct ReturnAddress {
    /// This node.
    pub node: Arc<Node>,
    pub to: NodeId,
    pub match_id: String,
}

impl ReturnAddress {
    fn send(&self, update: OwnerUpdate) {
        let message = NodeMessage::Match(self.match_id.clone(), MatchMessage::FromOwner(update));
        self.node.link.send(self.to, &message);
    }
}

/// The duty to answer another node. If it is dropped unanswered, the answer is `unavailable`.
pub struct RemoteReply {
    return_address: Option<ReturnAddress>,
    number: u64,
    pub wants_snapshot: bool,
}

impl RemoteReply {
    pub fn new(return_address: ReturnAddress, number: u64, wants_snapshot: bool) -> Self {
        Self { return_address: Some(return_address), number, wants_snapshot }
    }

    pub fn answer(mut self, answer: RemoteAnswer) {
        self.answer_once(|| answer);
    }

    fn answer_once(&mut self, answer: impl FnOnce() -> RemoteAnswer) {
        if let Some(return_address) = self.return_address.take() {
            return_address.send(OwnerUpdate::Answer(self.number, answer()));
        }
    }
}

impl Drop for RemoteReply {
    fn drop(&mut self) {
        self.answer_once(|| RemoteAnswer::Refused(Problem::unavailable()));
    }
}

/// The watchers on one other node. Whatever drops this, that node is told to subscribe again.
pub struct RemoteWatchers {
    pub users: Vec<Option<UserId>>,
    pub wants_patches: bool,
    pub number: u64,
    /// That node's and this one's, when it came.
    generations: (u32, u32),
    heard_at: Instant,
    return_address: ReturnAddress,
    is_wanted: bool,
}

impl RemoteWatchers {
    /// `generation` is that of their node.
    pub fn new(
        return_address: ReturnAddress,
        generation: u32,
        number: u64,
        users: Vec<Option<UserId>>,
        wants_patches: bool,
    ) -> Self {
        Self {
            is_wanted: !users.is_empty(),
            users,
            wants_patches,
            number,
            generations: (generation, return_address.node.generation()),
            heard_at: Instant::now(),
            return_address,
        }
    }

    pub fn node(&self) -> NodeId {
        self.return_address.to
    }

    pub fn send(&self, update: OwnerUpdate) {
        self.return_address.send(update);
    }

    /// Whether the node has gone, or a later list of its watchers may have been lost.
    pub fn is_outdated(&self) -> bool {
        let (here, (theirs, ours)) = (&self.return_address.node, self.generations);
        here.generation() > ours || here.has_moved_on(self.node(), theirs, self.heard_at)
    }

    /// Its node has sent a later one.
    pub fn supersede(mut self) {
        self.is_wanted = false;
    }
}

impl Drop for RemoteWatchers {
    fn drop(&mut self) {
        if self.is_wanted {
            self.send(OwnerUpdate::Dropped(self.number));
        }
    }
}
