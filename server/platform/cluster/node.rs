//! Several nodes as one site. MySQL says which nodes there are and which has each match. Redis
//! carries their letters and holds presence and rate limits, all of which may be lost.

#[path = "../redis/address.rs"]
mod address;
#[path = "../../live/hub/cluster.rs"]
mod hub;
mod lease;
#[path = "../../live/messages/wire.rs"]
mod letter;
#[path = "../redis/link.rs"]
mod link;
mod membership;
#[path = "../../live/hub/presence.rs"]
mod presence;
mod roster;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

pub use self::address::RedisAddress;
pub use self::hub::ClusterHub;
use self::lease::Lease;
pub use self::letter::Letter;
pub use self::link::{Incoming, Link};
use self::membership::Membership;
use self::roster::Roster;
pub use self::roster::dismiss_all;
use crate::db::{self, Db, Location, Param, sql};
use crate::hub::Share;
use crate::{random, secrets};

/// MySQL ends a connection that is silent for so long. A node that freezes inside a transaction
/// has then lost its locks before it loses its lease.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(4);

/// Drawn anew at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct NodeId(pub i64);

impl From<NodeId> for Param {
    fn from(id: NodeId) -> Self {
        Self::Integer(id.0)
    }
}

/// This process, as one node among several.
pub struct Node {
    pub id: NodeId,
    pub lease: Lease,
    pub link: Link,
    /// The same on every node, and secret.
    pub site_key: Vec<u8>,
    roster: watch::Sender<Roster>,
    /// Has the lease renewed and the roster read at once.
    hurry: Notify,
    last_number: AtomicU64,
    leaving: CancellationToken,
    /// Locked for as long as the lease is being kept.
    keeping: Arc<tokio::sync::Mutex<()>>,
    db: Db,
}

impl Node {
    /// Connects to Redis, and takes a lease that it keeps until it [leaves](Node::leave).
    pub async fn join(
        db: &Db,
        location: &Location,
        redis: &RedisAddress,
    ) -> Result<(Arc<Self>, Incoming), String> {
        let unusable = |error| location.cannot_write(&error);
        let site_key = secrets::stored(db, "site").await.map_err(unusable)?;
        // With the database's name, or a copy of the site that shares its Redis would count as one.
        let (name,): (String,) = sql("SELECT DATABASE()").one(db).await.map_err(unusable)?;
        let site = hex::encode(&Sha256::digest([&site_key, name.as_bytes()].concat())[..6]);
        let id = NodeId((random::number() >> 11) as i64);
        let (link, incoming) = Link::open(redis, &site, id).await?;
        let node = Arc::new(Self {
            id,
            lease: Lease::default(),
            link,
            site_key,
            roster: watch::Sender::default(),
            hurry: Notify::new(),
            last_number: AtomicU64::new(0),
            leaving: CancellationToken::new(),
            keeping: Arc::default(),
            db: db.clone(),
        });
        // The lease has connections of its own, so that it never waits behind a rush of requests.
        let mut membership = Membership::new(node.clone(), db::own_connections(db));
        membership.round().await.map_err(unusable)?;
        tokio::spawn(membership.keep(node.keeping.clone().lock_owned().await));
        tokio::spawn(membership::retire_the_dead(node.clone()));
        let linked = node.clone();
        tokio::spawn(async move { linked.link.carry(&linked.hurry).await });
        tracing::info!(node = id.0, %redis, "joined the site");
        Ok((node, incoming))
    }

    /// Hands every match to the others. None may be running here any more.
    pub async fn leave(&self) -> sqlx::Result<()> {
        self.leaving.cancel();
        // A renewal under way would put the row back.
        let _kept_no_more = self.keeping.lock().await;
        membership::resign(self, &self.db).await
    }

    /// Rises whenever letters to or from this node may have been lost, or its matches have.
    pub fn stint(&self) -> u32 {
        self.link.connections() + self.lease.terms()
    }

    /// Another node's stint as it was last read, if that node was there.
    pub fn stint_of(&self, node: NodeId) -> Option<u32> {
        self.roster.borrow().stint_of(node)
    }

    /// Whether `node`, which was in `stint` when it was heard from, has since gone or begun another.
    pub fn has_moved_on(&self, node: NodeId, stint: u32, heard_at: std::time::Instant) -> bool {
        self.roster.borrow().has_moved_on(node, stint, heard_at)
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
