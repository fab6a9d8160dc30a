//! Who is online on any node. Redis holds a set of users for each node, and for each user the
//! number of those sets. Each node can put its own set right, so Redis may lose it all.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use redis::aio::MultiplexedConnection;
use redis::{AsyncCommands, RedisResult, Script};

use crate::base::ids::NodeId;
use crate::base::share::Share;
use crate::live::connections::Sockets;
use crate::platform::cluster::Node;

const REPORT_EVERY: Duration = Duration::from_millis(250);
/// Redis does nothing else while a script runs.
const USERS_AT_ONCE: usize = 500;

pub struct SitePresence {
    node: Arc<Node>,
    sockets: Arc<Sockets>,
    script: Script,
    /// The users whose sockets have come or gone since the last report.
    changed: Mutex<HashSet<String>>,
    count: AtomicUsize,
}

impl SitePresence {
    pub fn new(node: Arc<Node>, sockets: Arc<Sockets>) -> Self {
        let script = Script::new(include_str!("presence.lua"));
        Self { node, sockets, script, changed: Mutex::default(), count: AtomicUsize::new(0) }
    }

    pub fn note_change(&self, user: &str) {
        self.changed.lock().insert(user.to_owned());
    }

    /// Without Redis, it is the last figure known.
    pub fn count(&self) -> usize {
        self.count.load(Ordering::Relaxed).max(self.sockets.count_users())
    }

    /// Without Redis, only this node's users are found.
    pub async fn among(&self, users: &[&str]) -> Vec<bool> {
        let mut nodes: Vec<Option<u32>> = Vec::new();
        if let Some(mut redis) = self.node.link.connection().filter(|_| !users.is_empty()) {
            let mut look_up = redis::cmd("HMGET");
            look_up.arg(self.node.link.key("online")).arg(users);
            nodes = look_up.query_async(&mut redis).await.unwrap_or_default();
        }
        let is_elsewhere = |index: usize| nodes.get(index).is_some_and(Option::is_some);
        let is_online =
            |(index, user): (usize, &&str)| self.sockets.has_user(user) || is_elsewhere(index);
        users.iter().enumerate().map(is_online).collect()
    }

    pub async fn keep_reporting(&self) {
        // What Redis should have for this node, unless that is in doubt.
        let mut reported = None;
        loop {
            let changed = std::mem::take(&mut *self.changed.lock());
            reported = match self.node.link.connection().zip(self.node.lease.term()) {
                Some((mut redis, _)) => {
                    let report = self.report(&mut redis, reported, changed).await;
                    report
                        .inspect_err(|error| tracing::warn!(%error, "cannot report who is online"))
                        .ok()
                        .flatten()
                }
                None => None,
            };
            tokio::time::sleep(REPORT_EVERY).await;
        }
    }

    /// Takes this node's users off the list, and says how many are left on the others.
    pub async fn withdraw(&self) -> usize {
        let Some(mut redis) = self.node.link.connection() else {
            return 0;
        };
        self.forget(&mut redis, self.node.id).await.unwrap_or(0)
    }

    /// Gives what Redis now has for this node, if it agrees.
    async fn report(
        &self,
        redis: &mut MultiplexedConnection,
        reported: Option<HashSet<String>>,
        mut changed: HashSet<String>,
    ) -> RedisResult<Option<HashSet<String>>> {
        let mut reported = match reported {
            Some(reported) => reported,
            None => {
                let found: HashSet<String> = redis.smembers(self.set_of(self.node.id)).await?;
                changed.extend(found.iter().cloned().chain(self.sockets.users()));
                found
            }
        };
        let mut steps = Vec::new();
        for user in changed {
            if !self.sockets.has_user(&user) {
                steps.extend(reported.take(&user).map(|user| format!("-{user}")));
            } else if reported.insert(user.clone()) {
                steps.push(format!("+{user}"));
            }
        }
        let (own, everywhere) = self.apply(redis, self.node.id, &steps).await?;
        self.count.store(everywhere, Ordering::Relaxed);
        if self.node.share().is_some_and(Share::is_first) {
            let listed: Vec<i64> = redis.smembers(self.node.link.key("nodes")).await?;
            for node in listed.into_iter().map(NodeId) {
                if self.node.generation_of(node).is_none() {
                    self.forget(redis, node).await?;
                }
            }
        }
        Ok((own == reported.len()).then_some(reported))
    }

    async fn forget(&self, redis: &mut MultiplexedConnection, node: NodeId) -> RedisResult<usize> {
        let users: Vec<String> = redis.smembers(self.set_of(node)).await?;
        let steps: Vec<String> = users.iter().map(|user| format!("-{user}")).collect();
        Ok(self.apply(redis, node, &steps).await?.1)
    }

    /// Gives the number of the node's users, and of the site's.
    async fn apply(
        &self,
        redis: &mut MultiplexedConnection,
        node: NodeId,
        mut steps: &[String],
    ) -> RedisResult<(usize, usize)> {
        let link = &self.node.link;
        loop {
            let (now, later) = steps.split_at(steps.len().min(USERS_AT_ONCE));
            let mut call = self.script.key(self.set_of(node));
            call.key(link.key("online")).key(link.key("nodes")).arg(node.0).arg(now);
            let counts = call.invoke_async(redis).await?;
            if later.is_empty() {
                return Ok(counts);
            }
            steps = later;
        }
    }

    fn set_of(&self, node: NodeId) -> String {
        self.node.link.key(&format!("users:{}", node.0))
    }
}
