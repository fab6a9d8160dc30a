//! Keeping this node's lease, and retiring the nodes that have lost theirs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use metrics::{counter, gauge};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{sleep, timeout};

use super::roster::{self, Member, Retire, Roster};
use super::{Letter, Node};
use crate::db::Db;
use crate::monitoring;

const RENEW_EVERY: Duration = Duration::from_secs(1);
const LOOK_FOR_THE_DEAD_EVERY: Duration = Duration::from_millis(500);
/// When Redis goes or comes back, the nodes do not all notice at the same moment.
const CUT_OFF_AFTER: Duration = Duration::from_secs(4);

pub struct Membership {
    node: Arc<Node>,
    db: Db,
    /// What this node's row says.
    written: Option<Member>,
    /// Since when others have had Redis while this node has not.
    alone_since: Option<Instant>,
}

impl Membership {
    pub fn new(node: Arc<Node>, db: Db) -> Self {
        Self { node, db, written: None, alone_since: None }
    }

    pub async fn keep(mut self, _keeping: OwnedMutexGuard<()>) {
        let node = self.node.clone();
        let pause = || timeout(RENEW_EVERY, node.hurry.notified());
        while node.leaving.run_until_cancelled(pause()).await.is_some() {
            if let Err(error) = self.round().await {
                tracing::warn!(%error, "cannot renew this node's lease");
            }
        }
    }

    pub async fn round(&mut self) -> sqlx::Result<()> {
        let is_cut_off = self.alone_since.is_some_and(|since| since.elapsed() > CUT_OFF_AFTER);
        if !is_cut_off || self.node.link.is_up() {
            self.renew().await?;
        } else if self.written.is_some() {
            tracing::warn!("only this node has lost Redis, so it hands its matches over");
            resign(&self.node, &self.db).await?;
            self.written = None;
        }
        let roster = Roster::read(&self.db).await?;
        let has_redis = |member: &Member| member.id != self.node.id && member.has_redis;
        let is_alone = !self.node.link.is_up() && roster.members.iter().any(has_redis);
        self.alone_since = is_alone.then(|| self.alone_since.unwrap_or_else(Instant::now));
        gauge!(monitoring::NODES).set(roster.members.len() as f64);
        self.node.roster.send_if_modified(|known| {
            let has_changed = known.members != roster.members;
            *known = roster;
            has_changed
        });
        Ok(())
    }

    async fn renew(&mut self) -> sqlx::Result<()> {
        let (node, asked_at) = (&self.node, Instant::now());
        let member =
            Member { id: node.id, stint: node.stint().into(), has_redis: node.link.is_up() };
        if !roster::renew(&self.db, member).await? {
            if node.lease.terms() > 0 {
                tracing::warn!("this node had lost its lease and its matches, and joins again");
            }
            node.lease.end();
            roster::enrol(&self.db, member).await?;
        }
        node.lease.extend(asked_at);
        if i64::from(node.stint()) != member.stint {
            node.hurry.notify_one();
        }
        if self.written.replace(member) != Some(member) {
            node.link.broadcast(&Letter::RosterChanged);
        }
        Ok(())
    }
}

pub async fn resign(node: &Node, db: &Db) -> sqlx::Result<()> {
    node.lease.end();
    roster::retire(db, node.id, Retire::Regardless).await?;
    node.link.broadcast(&Letter::RosterChanged);
    Ok(())
}

/// Apart from the renewals, as it may have to wait for a dead node's locks.
pub async fn retire_the_dead(node: Arc<Node>) {
    loop {
        if node.lease.is_settled()
            && let Err(error) = retire_expired(&node).await
        {
            tracing::warn!(%error, "cannot look for nodes that have died");
        }
        sleep(LOOK_FOR_THE_DEAD_EVERY).await;
    }
}

async fn retire_expired(node: &Node) -> sqlx::Result<()> {
    for dead in roster::expired(&node.db).await? {
        // The question may have waited out an outage.
        if node.lease.is_settled() && roster::retire(&node.db, dead, Retire::IfExpired).await? {
            tracing::warn!(node = dead.0, "a node has lost its lease, so its matches move");
            counter!(monitoring::NODES_LOST).increment(1);
            node.link.broadcast(&Letter::RosterChanged);
        }
    }
    Ok(())
}
