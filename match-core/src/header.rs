//! What is fixed about a match before its log begins.

use game_core::{Seat, Seed, Setup};
use serde_json::Value;

use crate::seats::{Player, UserId};
use crate::time::Timestamp;
use crate::time_control::TimeControl;

/// The version of the rules that every game shares. Since 2, a match between people
/// [counts](crate::Match::counts) only once each has taken part.
pub const MATCH_RULES: u32 = 2;

/// A club's internal id, which never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct ClubId(pub i64);

/// What the creator of a match chose. A rematch has the same, but is never rated, queued or offline.
#[derive(Clone)]
pub struct Terms {
    pub setup: Setup,
    pub time_control: TimeControl,
    pub public: bool,
    pub rated: bool,
    /// Whether the queue made the match. With a guest in it, it is not rated.
    pub queued: bool,
    /// Whether it was played on a device, which sent it afterwards.
    pub offline: bool,
    pub host: Option<UserId>,
    /// The club whose leader or tournament seated the players.
    pub club: Option<ClubId>,
    /// The public id of the tournament that paired them.
    pub tournament: Option<String>,
}

impl Terms {
    /// Those of a private, unrated match that nobody hosts.
    pub fn new(setup: Setup, time_control: TimeControl) -> Self {
        Self {
            setup,
            time_control,
            public: false,
            rated: false,
            queued: false,
            offline: false,
            host: None,
            club: None,
            tournament: None,
        }
    }

    /// Whether its players may never have met: the lobby, the queue or an open tournament brought
    /// them together, for this match or the one of which it is a rematch.
    pub fn is_open_to_strangers(&self) -> bool {
        self.public || (self.host.is_none() && self.club.is_none())
    }

    /// People from the queue are at the screen, and should not wait for an opponent who is not.
    pub(crate) fn has_long_first_turns(&self) -> bool {
        !self.queued
    }

    /// Whether walking away makes a player wait before they may queue again.
    pub(crate) fn penalises_leaving(&self) -> bool {
        self.queued
    }
}

#[derive(Clone)]
pub struct Header {
    pub public_id: String,
    pub code: String,
    pub seed: Seed,
    pub terms: Terms,
    /// The [`MATCH_RULES`] of the release that created it.
    pub match_rules: u32,
    /// What each seat brings, such as a deck. The store fixes it as it seats someone.
    pub brought: Vec<Value>,
    /// Each seat's points from the earlier matches at this table, of which this is a rematch.
    pub carried_points: Vec<i64>,
    /// The seats that only these friends of the host may take.
    pub challenged: Vec<(Seat, Player)>,
    pub created_at: Timestamp,
}

/// What is drawn at random for a new match. Draw the three apart, so that none says anything about
/// another.
pub struct FreshIds {
    pub public_id: String,
    /// The invitation code.
    pub code: String,
    pub seed: Seed,
}

impl Header {
    pub fn new(terms: Terms, ids: FreshIds, now: Timestamp) -> Self {
        Self {
            public_id: ids.public_id,
            code: ids.code,
            seed: ids.seed,
            terms,
            match_rules: MATCH_RULES,
            brought: Vec::new(),
            carried_points: Vec::new(),
            challenged: Vec::new(),
            created_at: now,
        }
    }
}
