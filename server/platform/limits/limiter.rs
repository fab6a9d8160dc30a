//! The one place that is asked about every limit.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde::Serialize;

use super::caps::{Cap, CapPermit, Caps};
use super::overload::Overload;
use super::rates::{Limit, Rates};
use super::site_wide::SiteWide;
use crate::base::problem::{Problem, Result};
use crate::platform::cluster::Node;

pub struct Limits {
    pub enabled: bool,
    rates: Rates,
    site_wide: Option<SiteWide>,
    /// They guard a node's own memory, so each node has its own.
    caps: Caps,
    /// Until when those who have failed too often must wait.
    lockouts: Mutex<HashMap<(Limit, u64), Instant>>,
    overload: Arc<Overload>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(enabled: bool, overload: Arc<Overload>, node: Option<Arc<Node>>) -> Self {
        let (rates, site_wide, caps) = (Rates::new(), node.map(SiteWide::new), Caps::default());
        let (lockouts, hasher) = (Mutex::default(), RandomState::new());
        Self { enabled, rates, site_wide, caps, lockouts, overload, hasher }
    }

    /// Counts one request by `who`, or says how long they must wait.
    pub async fn check(&self, limit: Limit, who: impl Hash + Serialize) -> Result<()> {
        if !self.enabled {
            return Ok(());
        }
        if limit.is_new_work() {
            self.admit_new_work()?;
        }
        self.rates.check(limit, self.hasher.hash_one(&who))?;
        match &self.site_wide {
            // Boxed, or every idle socket would carry room for a call to Redis.
            Some(site_wide) => Box::pin(site_wide.check(limit, site_wide.anonymous_key(who))).await,
            None => Ok(()),
        }
    }

    /// For a limit that counts only failures. One too many locks `who` out for a while.
    pub async fn count_failure(&self, limit: Limit, who: impl Hash + Serialize) {
        let key = (limit, self.hasher.hash_one(&who));
        if let Err(Problem { retry_after: Some(seconds), .. }) = self.check(limit, who).await {
            self.lockouts.lock().insert(key, Instant::now() + Duration::from_secs(seconds));
        }
    }

    pub fn check_not_locked_out(&self, limit: Limit, who: impl Hash) -> Result<()> {
        let until = self.lockouts.lock().get(&(limit, self.hasher.hash_one(&who))).copied();
        let wait = until.and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(Problem::rate_limited(wait)))
    }

    pub fn admit_new_work(&self) -> Result<()> {
        if self.enabled && self.overload.holds_at(Instant::now()) {
            return Err(Problem::overloaded());
        }
        Ok(())
    }

    /// Counts one more thing that `who` has open, until the answer is dropped.
    pub fn acquire(&self, cap: Cap, who: impl Hash) -> Result<Option<CapPermit>> {
        self.enabled.then(|| self.caps.acquire(cap, self.hasher.hash_one(who))).transpose()
    }

    /// Frees the counts of those who have been quiet long enough to start afresh.
    pub fn forget_idle(&self) {
        self.rates.forget_idle();
        self.lockouts.lock().retain(|_, until| *until > Instant::now());
        self.site_wide.iter().for_each(SiteWide::forget_idle);
    }
}
