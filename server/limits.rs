//! Rate limits, per user and per address.

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use strum::{EnumIter, IntoEnumIterator};

use crate::problem::{Problem, Result};

#[derive(Clone, Copy, EnumIter)]
pub enum Limit {
    /// Per address. A whole classroom may share one.
    SignUp,
    /// Per address: logins, refreshes and logouts.
    SignIn,
    /// Per address and login, so that a guesser cannot lock the owner out. Once signed in, per user.
    PasswordGuess,
    /// Per address.
    ResetRequest,
    /// Per email, known or not, so that nobody's inbox can be flooded.
    ResetMail,
    /// Per user: new nicknames and downloads of their data.
    AccountCare,
    /// Per address: looking up and joining by code.
    Invitation,
    /// Per address.
    Feedback,
    /// Per user.
    NewMatch,
    /// Per user: commands, decks, the queue and blocks. Actions need no limit, since the rules and the other seats pace them.
    Command,
    /// Per user. A hint takes thinking time from the bots of every other match.
    Hint,
    /// Per user.
    Talk,
    /// Per user.
    Report,
    /// Per user. A review takes seconds of processor time.
    Review,
}

impl Limit {
    /// How many may come at once, and how many milliseconds earn one more.
    fn quota(self) -> Quota {
        let (burst, refill_ms) = match self {
            Self::SignUp => (100, 5_000),
            Self::SignIn => (200, 250),
            Self::PasswordGuess => (10, 20_000),
            Self::ResetRequest => (40, 60_000),
            Self::ResetMail => (3, 1_200_000),
            Self::AccountCare => (10, 60_000),
            Self::Invitation => (120, 500),
            Self::Feedback => (10, 60_000),
            Self::NewMatch => (60, 2_000),
            Self::Command => (120, 250),
            Self::Hint => (20, 2_000),
            Self::Talk => (5, 4_000),
            Self::Report => (10, 60_000),
            Self::Review => (10, 30_000),
        };
        let quota = Quota::with_period(Duration::from_millis(refill_ms)).expect("it is not zero");
        quota.allow_burst(NonZeroU32::new(burst).expect("it is not zero"))
    }
}

pub struct Limits {
    /// One for each [`Limit`], or none when limits are off.
    limiters: Vec<DefaultKeyedRateLimiter<u64>>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(enabled: bool) -> Self {
        let limiters = Limit::iter().filter(|_| enabled).map(Limit::quota).map(RateLimiter::keyed);
        Self { limiters: limiters.collect(), hasher: RandomState::new() }
    }

    /// Counts one request by `who`, or says how long they must wait.
    pub fn check(&self, limit: Limit, who: impl Hash) -> Result<()> {
        let Some(limiter) = self.limiters.get(limit as usize) else {
            return Ok(());
        };
        limiter
            .check_key(&self.hasher.hash_one(who))
            .map_err(|denied| Problem::rate_limited(denied.wait_time_from(limiter.clock().now())))
    }

    /// Frees the counts of those who have been quiet long enough to start afresh.
    pub fn forget_idle(&self) {
        for limiter in &self.limiters {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
