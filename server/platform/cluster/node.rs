//! This process, as one node among several.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::lease::Lease;
use super::roster::{FreeMatches, Roster};
use crate::base::ids::NodeId;
use crate::base::share::Share;
use crate::platform::db::Db;
use crate::platform::redis::Link;

pub struct Node {
    pub id: NodeId,
    pub lease: Lease,
    pub link: Link,
    /// The same on every node, and secret.
    pub site_key: Vec<u8>,
    pub roster: watch::Sender<Roster>,
    /// Has the lease renewed and the roster read at once.
    pub refresh_now: Notify,
    pub(super) last_number: AtomicU64,
    pub(super) leaving: CancellationToken,
    /// Held for as long as the lease is being renewed.
    pub(super) renewal_lock: Arc<tokio::sync::Mutex<()>>,
    pub(super) db: Db,
    pub(super) free_matches: FreeMatches,
}

impl Node {
    /// Rises whenever messages to or from this node may have been lost, or its matches have.
    pub fn generation(&self) -> u32 {
        self.link.connections() + self.lease.terms()
    }

    /// Another node's generation as it was last read, if that node was there.
    pub fn generation_of(&self, node: NodeId) -> Option<u32> {
        self.roster.borrow().generation_of(node)
    }

    /// Whether `node` has gone, or left the generation that it was in when it was heard from.
    pub fn has_moved_on(
        &self,
        node: NodeId,
        generation: u32,
        heard_at: std::time::Instant,
    ) -> bool {
        self.roster.borrow().has_moved_on(node, generation, heard_at)
    }

    /// `None` while this node has no place in the site, or is not yet sure of the others'.
    pub fn share(&self) -> Option<Share> {
        self.roster.borrow().share_of(self.id).filter(|_| self.lease.is_settled())
    }

    /// A number above all that this node has drawn before.
    pub fn next_number(&self) -> u64 {
        self.last_number.fetch_add(1, Ordering::Relaxed) + 1
    }
}
