//! What one user or address may ask for, and what an overloaded server turns away.

mod caps;
mod overload;
mod rates;

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::Instant;

use self::caps::Caps;
pub use self::caps::{Cap, Held};
pub use self::overload::Overload;
pub use self::rates::Limit;
use self::rates::Rates;
use crate::problem::{Problem, Result};

pub struct Limits {
    pub are_on: bool,
    rates: Rates,
    caps: Caps,
    overload: Arc<Overload>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(are_on: bool, overload: Arc<Overload>) -> Self {
        let (rates, caps) = (Rates::new(), Caps::default());
        Self { are_on, rates, caps, overload, hasher: RandomState::new() }
    }

    /// Counts one request by `who`, or says how long they must wait.
    pub fn check(&self, limit: Limit, who: impl Hash) -> Result<()> {
        if !self.are_on {
            return Ok(());
        }
        if limit.is_new_work() {
            self.admit_new_work()?;
        }
        self.rates.check(limit, self.hasher.hash_one(who))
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
    }
}
