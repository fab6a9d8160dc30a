//! How often one user or address may do something.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::base::problem::{Problem, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
pub enum Limit {
    /// Per address: every request, and the frames of those who are not signed in.
    AddressRequest,
    /// Per user: every request and frame.
    UserRequest,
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
    /// Per email, and per user. It is apart from resets, so that it uses none of them up.
    ConfirmMail,
    /// Per user: new nicknames and friend codes, and downloads of their data.
    AccountCare,
    /// Per user. A child may well try every animal.
    Avatar,
    /// Per user: sending stars.
    Progress,
    /// Per address: looking up and joining tables and clubs by code, and looking up friend codes.
    Invitation,
    /// Per address.
    Feedback,
    /// Per user.
    NewMatch,
    /// Per user: commands, decks, the queue, blocks, friends, push subscriptions, and changes to
    /// clubs and tournaments.
    Command,
    /// Per user. A hint takes thinking time from the bots of every other match.
    Hint,
    /// Per user.
    Talk,
    /// Per user.
    Report,
    /// Per user. A review takes seconds of processor time.
    Review,
    /// Per user. A week without a network may come at once.
    OfflineMatch,
    /// Per user: asking someone new. A teacher may add a whole class at once.
    FriendRequest,
    /// Per user: looking up friend codes.
    FriendCode,
    /// Per address. Only wrong sign-in codes count, so that a whole school can share one.
    WrongCode,
    /// Per user: new clubs and tournaments.
    Founding,
    /// Per user: lists of pupils, and sets of new cards. Each code is hashed.
    SignInCards,
    /// Per user: a club's reports and exports, which read its members' past.
    ClubReport,
}

impl Limit {
    /// Whether live matches can do without it, so that an overloaded server refuses it.
    pub(super) fn is_new_work(self) -> bool {
        matches!(
            self,
            Self::SignUp
                | Self::PasswordGuess
                | Self::ResetRequest
                | Self::NewMatch
                | Self::Hint
                | Self::Review
                | Self::OfflineMatch
                | Self::SignInCards
                | Self::ClubReport
        )
    }

    /// How many may come at once, and how many milliseconds earn one more.
    pub(super) fn quota(self) -> Quota {
        let (burst, refill_ms) = match self {
            Self::AddressRequest => (6_000, 2),
            Self::UserRequest => (1_000, 10),
            Self::SignUp => (100, 5_000),
            Self::SignIn => (200, 250),
            Self::PasswordGuess => (10, 20_000),
            Self::ResetRequest => (40, 60_000),
            Self::ResetMail => (3, 1_200_000),
            Self::ConfirmMail => (5, 1_200_000),
            Self::AccountCare => (10, 60_000),
            Self::Avatar => (30, 5_000),
            Self::Progress => (60, 2_000),
            Self::Invitation => (120, 500),
            Self::Feedback => (10, 60_000),
            Self::NewMatch => (60, 2_000),
            Self::Command => (120, 250),
            Self::Hint => (20, 2_000),
            Self::Talk => (5, 4_000),
            Self::Report => (10, 60_000),
            Self::Review => (10, 30_000),
            Self::OfflineMatch => (1_000, 120_000),
            Self::FriendRequest => (40, 120_000),
            Self::FriendCode => (60, 30_000),
            Self::WrongCode => (60, 10_000),
            Self::Founding => (30, 60_000),
            Self::SignInCards => (40, 30_000),
            Self::ClubReport => (60, 2_000),
        };
        let quota = Quota::with_period(Duration::from_millis(refill_ms)).expect("it is not zero");
        quota.allow_burst(NonZeroU32::new(burst).expect("it is not zero"))
    }
}

/// A limiter for each [`Limit`].
pub struct Rates(Vec<DefaultKeyedRateLimiter<u64>>);

impl Rates {
    pub fn new() -> Self {
        Self(Limit::iter().map(Limit::quota).map(RateLimiter::keyed).collect())
    }

    pub fn check(&self, limit: Limit, who: u64) -> Result<()> {
        let limiter = &self.0[limit as usize];
        limiter
            .check_key(&who)
            .map_err(|denied| Problem::rate_limited(denied.wait_time_from(limiter.clock().now())))
    }

    pub fn forget_idle(&self) {
        for limiter in &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
