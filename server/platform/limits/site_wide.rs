//! Rates over all nodes, counted in Redis. Without it, each node still has its own counts.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use redis::Script;

use super::Limit;
use crate::cluster::Node;
use crate::problem::{Problem, Result};

/// The two limits that count every move go to Redis in lots, so that few moves wait for it.
const LOT: u32 = 16;

pub struct SiteWide {
    node: Arc<Node>,
    script: Script,
    lots: Mutex<HashMap<(Limit, u64), Lot>>,
}

#[derive(Default)]
struct Lot {
    uncounted: u32,
    refused_until: Option<Instant>,
}

impl SiteWide {
    pub fn new(node: Arc<Node>) -> Self {
        Self { node, script: Script::new(include_str!("site_wide.lua")), lots: Mutex::default() }
    }

    /// The same on every node, and Redis sees no address or email.
    pub fn disguise(&self, who: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.node.site_key, who).hash(&mut hasher);
        hasher.finish()
    }

    pub async fn check(&self, limit: Limit, who: u64) -> Result<()> {
        let is_in_lots = matches!(limit, Limit::AddressRequest | Limit::UserRequest);
        if is_in_lots && !self.fills_a_lot(limit, who)? {
            return Ok(());
        }
        let Some(wait) = self.count(limit, who, if is_in_lots { LOT } else { 1 }).await else {
            return Ok(());
        };
        if is_in_lots {
            // The next lot is asked for before any of it is used.
            let lot = Lot { uncounted: LOT - 1, refused_until: Some(Instant::now() + wait) };
            self.lots.lock().insert((limit, who), lot);
        }
        Err(Problem::rate_limited(wait))
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.lots.lock().retain(|_, lot| lot.refused_until > Some(now));
    }

    fn fills_a_lot(&self, limit: Limit, who: u64) -> Result<bool> {
        let mut lots = self.lots.lock();
        let lot = lots.entry((limit, who)).or_default();
        if let Some(wait) =
            lot.refused_until.and_then(|at| at.checked_duration_since(Instant::now()))
        {
            return Err(Problem::rate_limited(wait));
        }
        lot.uncounted = (lot.uncounted + 1) % LOT;
        Ok(lot.uncounted == 0)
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
