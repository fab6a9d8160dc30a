//! Rates over all nodes, counted in Redis. Without it, each node still has its own counts.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use redis::Script;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::rates::Limit;
use crate::base::problem::{Problem, Result};
use crate::platform::cluster::Node;

/// The two limits that count every move go to Redis in batches, so that few moves wait for it.
const BATCH: u32 = 16;

pub struct SiteWide {
    node: Arc<Node>,
    script: Script,
    batches: Mutex<HashMap<(Limit, u64), Batch>>,
}

#[derive(Default)]
struct Batch {
    uncounted: u32,
    refused_until: Option<Instant>,
}

impl SiteWide {
    pub fn new(node: Arc<Node>) -> Self {
        Self { node, script: Script::new(include_str!("site_wide.lua")), batches: Mutex::default() }
    }

    /// The same on every node, whichever Rust built it, and Redis sees no address or email.
    pub fn anonymous_key(&self, who: impl Serialize) -> u64 {
        let who = serde_json::json!(who).to_string();
        let hash = Sha256::new().chain_update(&self.node.site_key).chain_update(who).finalize();
        u64::from_be_bytes(hash[..8].try_into().expect("it is eight bytes"))
    }

    pub async fn check(&self, limit: Limit, who: u64) -> Result<()> {
        let is_batched = matches!(limit, Limit::AddressRequest | Limit::UserRequest);
        if is_batched && !self.fills_a_batch(limit, who)? {
            return Ok(());
        }
        let Some(wait) = self.count(limit, who, if is_batched { BATCH } else { 1 }).await else {
            return Ok(());
        };
        if is_batched {
            // The next batch is asked for before any of it is used.
            let batch = Batch { uncounted: BATCH - 1, refused_until: Some(Instant::now() + wait) };
            self.batches.lock().insert((limit, who), batch);
        }
        Err(Problem::rate_limited(wait))
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.batches.lock().retain(|_, batch| batch.refused_until > Some(now));
    }

    fn fills_a_batch(&self, limit: Limit, who: u64) -> Result<bool> {
        let mut batches = self.batches.lock();
        let batch = batches.entry((limit, who)).or_default();
        if let Some(wait) =
            batch.refused_until.and_then(|at| at.checked_duration_since(Instant::now()))
        {
            return Err(Problem::rate_limited(wait));
        }
        batch.uncounted = (batch.uncounted + 1) % BATCH;
        Ok(batch.uncounted == 0)
    }

    /// Gives the time to wait, if there is no room for so many.
    async fn count(&self, limit: Limit, who: u64, requests: u32) -> Option<Duration> {
        let (link, quota) = (&self.node.link, limit.quota());
        let each_ms = quota.replenish_interval().as_millis() as u64;
        let mut call = self.script.key(link.key(&format!("rate:{}:{who:x}", <&str>::from(limit))));
        call.arg(each_ms * u64::from(requests)).arg(each_ms * u64::from(quota.burst_size().get()));
        let counted = call.invoke_async(&mut link.connection()?).await;
        let wait_ms = counted
            .inspect_err(|error| tracing::warn!(%error, "cannot count a request in Redis"))
            .ok()?;
        (wait_ms > 0).then(|| Duration::from_millis(wait_ms))
    }
}
