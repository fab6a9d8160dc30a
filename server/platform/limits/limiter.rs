//! What one user or address may ask for, and what an overloaded server turns away.

mod caps;
mod overload;
mod rates;
mod site_wide;

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::Instant;

use self::caps::Caps;
pub use self::caps::{Cap, Held};
pub use self::overload::Overload;
pub use self::rates::Limit;
use self::rates::Rates;
use self::site_wide::SiteWide;
use crate::cluster::Node;
use crate::problem::{Problem, Result};

pub struct Limits {
    pub are_on: bool,
    rates: Rates,
    site_wide: Option<SiteWide>,
    /// They guard a node's own memory, so each node has its own.
    caps: Caps,
    overload: Arc<Overload>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(are_on: bool, overload: Arc<Overload>, node: Option<Arc<Node>>) -> Self {
        let (rates, site_wide, caps) = (Rates::new(), node.map(SiteWide::new), Caps::default());
        Self { are_on, rates, site_wide, caps, overload, hasher: RandomState::new() }
    }

    /// Counts one request by `who`, or says how long they must wait.
    pub async fn check(&self, limit: Limit, who: impl Hash) -> Result<()> {
        if !self.are_on {
            return Ok(());
        }
        if limit.is_new_work() {
            self.admit_new_work()?;
        }
        self.rates.check(limit, self.hasher.hash_one(&who))?;
        match &self.site_wide {
            // Boxed, or every idle socket would carry room for a call to Redis.
            Some(site_wide) => Box::pin(site_wide.check(limit, site_wide.disguise(who))).await,
            None => Ok(()),
        }
    }

    pub fn admit_new_work(&self) -> Result<()> {
        if self.are_on && self.overload.holds_at(Instant::now()) {
            return Err(Problem::overloaded());
        }
        Ok(())
    }

    /// Counts one more thing that `who` has open, until the answer is dropped.
    pub fn hold(&self, cap: Cap, who: impl Hash) -> Result<Option<Held>> {
        self.are_on.then(|| self.caps.hold(cap, self.hasher.hash_one(who))).transpose()
    }

    /// Frees the counts of those who have been quiet long enough to start afresh.
    pub fn forget_idle(&self) {
        self.rates.forget_idle();
        self.site_wide.iter().for_each(SiteWide::forget_idle);
    }
}
