//! Joining and leaving the site, renewing this node's lease, and retiring the nodes that have lost
//! theirs.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use metrics::{counter, gauge};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tokio::sync::{Notify, OwnedMutexGuard, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::lease::Lease;
use super::node::Node;
use super::roster::{self, FreeMatches, Member, Retire, Roster};
use crate::base::ids::NodeId;
use crate::base::{metric_names, random};
use crate::platform::db::{Db, Location, for_one_task, sql};
use crate::platform::redis::{Incoming, Link, RedisAddress};
use crate::platform::secrets;

const LOOK_FOR_OLDER_EVERY: Duration = Duration::from_millis(200);
const RENEW_EVERY: Duration = Duration::from_secs(1);
const LOOK_FOR_EXPIRED_EVERY: Duration = Duration::from_millis(500);
/// When Redis goes or comes back, the nodes do not all notice at the same moment.
const CUT_OFF_AFTER: Duration = Duration::from_secs(4);

/// MySQL ends a connection that is silent for so long. A node that freezes inside a transaction
/// has then lost its locks before it loses its lease.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(4);

/// Tells every node to read the roster now, and not at its next renewal.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RosterNotice {
    RosterChanged,
}

/// Returns once no node of an older release runs, as that would take our new kinds of log entry for
/// damage. None can start again, since the database has been migrated.
pub async fn wait_for_older_nodes(db: &Db) -> sqlx::Result<()> {
    let mut last_told = 0;
    loop {
        let nodes = roster::count_older(db).await?;
        if nodes == 0 {
            return Ok(());
        }
        if std::mem::replace(&mut last_told, nodes) != nodes {
            tracing::warn!(
                nodes,
                "waiting for the nodes of an older release to stop, as they cannot read this one's logs"
            );
        }
        sleep(LOOK_FOR_OLDER_EVERY).await;
    }
}

/// Connects to Redis, and takes a lease that it keeps until it [leaves](leave()).
pub async fn join(
    db: &Db,
    location: &Location,
    redis: &RedisAddress,
    free_matches: FreeMatches,
) -> Result<(Arc<Node>, Incoming), String> {
    let unusable = |error| location.cannot_write(&error);
    let site_key = secrets::stored(db, "site").await.map_err(unusable)?;
    // With the database's name, or a copy of the site that shares its Redis would count as one.
    let (name,): (String,) = sql("SELECT DATABASE()").one(db).await.map_err(unusable)?;
    let site = hex::encode(&Sha256::digest([&site_key, name.as_bytes()].concat())[..6]);
    let id = NodeId(random::row_id());
    let (link, incoming) = Link::open(redis, &site, id).await?;
    let node = Arc::new(Node {
        id,
        lease: Lease::default(),
        link,
        site_key,
        roster: watch::Sender::default(),
        refresh_now: Notify::new(),
        last_number: AtomicU64::new(0),
        leaving: CancellationToken::new(),
        renewal_lock: Arc::default(),
        db: db.clone(),
        free_matches,
    });
    // The lease has connections of its own, so that it never waits behind a rush of requests.
    let mut membership = Membership::new(node.clone(), for_one_task(db));
    membership.round().await.map_err(unusable)?;
    tokio::spawn(membership.keep(node.renewal_lock.clone().lock_owned().await));
    tokio::spawn(keep_retiring_expired(node.clone()));
    let linked = node.clone();
    tokio::spawn(async move { linked.link.run(&linked.refresh_now).await });
    tracing::info!(node = id.0, %redis, "joined the site");
    Ok((node, incoming))
}

/// Hands every match to the others. None may be running here any more.
pub async fn leave(node: &Node) -> sqlx::Result<()> {
    node.leaving.cancel();
    // A renewal under way would put the row back.
    let _not_renewing = node.renewal_lock.lock().await;
    retire_self(node, &node.db).await
}

struct Membership {
    node: Arc<Node>,
    db: Db,
    /// What this node's row says.
    written: Option<Member>,
    /// Since when others have had Redis while this node has not.
    alone_since: Option<Instant>,
}

impl Membership {
    fn new(node: Arc<Node>, db: Db) -> Self {
        Self { node, db, written: None, alone_since: None }
    }

    async fn keep(mut self, _renewing: OwnedMutexGuard<()>) {
        let node = self.node.clone();
        let pause = || timeout(RENEW_EVERY, node.refresh_now.notified());
        while node.leaving.run_until_cancelled(pause()).await.is_some() {
            if let Err(error) = self.round().await {
                tracing::warn!(%error, "cannot renew this node's lease");
            }
        }
    }

    async fn round(&mut self) -> sqlx::Result<()> {
        let is_cut_off = self.alone_since.is_some_and(|since| since.elapsed() > CUT_OFF_AFTER);
        if !is_cut_off || self.node.link.is_up() {
            self.renew().await?;
        } else if self.written.is_some() {
            tracing::warn!("only this node has lost Redis, so it hands its matches over");
            retire_self(&self.node, &self.db).await?;
            self.written = None;
        }
        let roster = Roster::read(&self.db).await?;
        let has_redis = |member: &Member| member.id != self.node.id && member.has_redis;
        let is_alone = !self.node.link.is_up() && roster.members.iter().any(has_redis);
        self.alone_since = is_alone.then(|| self.alone_since.unwrap_or_else(Instant::now));
        gauge!(metric_names::NODES).set(roster.members.len() as f64);
        self.node.roster.send_if_modified(|known| {
            let has_changed = known.members != roster.members;
            *known = roster;
            has_changed
        });
        Ok(())
    }

    async fn renew(&mut self) -> sqlx::Result<()> {
        let (node, asked_at) = (&self.node, Instant::now());
        let member = Member {
            id: node.id,
            generation: node.generation().into(),
            has_redis: node.link.is_up(),
        };
        if !roster::renew(&self.db, member).await? {
            if node.lease.terms() > 0 {
                tracing::warn!("this node had lost its lease and its matches, and joins again");
            }
            node.lease.end();
            roster::insert(&self.db, member).await?;
        }
        node.lease.extend(asked_at);
        if i64::from(node.generation()) != member.generation {
            node.refresh_now.notify_one();
        }
        if self.written.replace(member) != Some(member) {
            node.link.broadcast(&RosterNotice::RosterChanged);
        }
        Ok(())
    }
}

async fn retire_self(node: &Node, db: &Db) -> sqlx::Result<()> {
    node.lease.end();
    roster::retire(db, node.id, Retire::Regardless, node.free_matches).await?;
    node.link.broadcast(&RosterNotice::RosterChanged);
    Ok(())
}

/// Apart from the renewals, as it may have to wait for a dead node's locks.
async fn keep_retiring_expired(node: Arc<Node>) {
    loop {
        if node.lease.is_settled()
            && let Err(error) = retire_expired(&node).await
        {
            tracing::warn!(%error, "cannot look for nodes that have died");
        }
        sleep(LOOK_FOR_EXPIRED_EVERY).await;
    }
}

async fn retire_expired(node: &Node) -> sqlx::Result<()> {
    for dead in roster::expired(&node.db).await? {
        // The question may have waited out an outage.
        if node.lease.is_settled()
            && roster::retire(&node.db, dead, Retire::IfExpired, node.free_matches).await?
        {
            tracing::warn!(node = dead.0, "a node has lost its lease, so its matches move");
            counter!(metric_names::NODES_LOST).increment(1);
            node.link.broadcast(&RosterNotice::RosterChanged);
        }
    }
    Ok(())
}
