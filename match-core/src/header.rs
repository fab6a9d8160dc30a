//! What is fixed about a match before its log begins, and who sits where.

use game_core::{Level, Seed, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr};

use crate::accounts::{User, UserId};
use crate::random;
use crate::timestamp::Timestamp;

/// What the creator of a match chose. A rematch has the same, but is never rated or queued.
#[derive(Clone)]
pub struct Terms {
    pub setup: Setup,
    /// 0 for no clock.
    pub turn_seconds: u32,
    pub public: bool,
    pub rated: bool,
    /// Whether the queue made the match. With a guest in it, it is not rated.
    pub queued: bool,
    pub host: Option<UserId>,
}

#[derive(Clone)]
pub struct Header {
    pub public_id: String,
    pub code: String,
    pub seed: Seed,
    pub terms: Terms,
    /// What each seat brings, such as a deck. The store fixes it as it seats someone.
    pub brought: Vec<Value>,
    /// Each seat's points from the earlier matches at this table, of which this is a rematch.
    pub carried_points: Vec<i64>,
    pub created_at: Timestamp,
}

impl Header {
    /// The id, the code and the seed are drawn apart, so none says anything about another.
    pub fn fresh(terms: Terms, now: Timestamp) -> Self {
        Self {
            public_id: random::id(),
            code: random::code(),
            seed: Seed::from_bytes(random::bytes()),
            terms,
            brought: Vec::new(),
            carried_points: Vec::new(),
            created_at: now,
        }
    }
}

/// A match that is about to be stored.
pub struct NewMatch {
    pub header: Header,
    pub seats: Vec<Occupant>,
    pub origin: Origin,
}

/// How a match came about, for statistics.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    /// One user against bots.
    Bots,
    /// People who share one device.
    Device,
    /// Open seats, filled by code.
    Invite,
    /// Open seats, listed in the lobby.
    Lobby,
    Queue,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Paused,
    Finished,
}

impl Status {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Open,
    Bot(Level),
    User(Player),
}

impl Occupant {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::User(player) => Some(player),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.id)
    }

    pub fn is_deleted(&self) -> bool {
        self.player().is_some_and(Player::is_deleted)
    }

    pub fn bot(&self) -> Option<Level> {
        match *self {
            Self::Bot(level) => Some(level),
            _ => None,
        }
    }
}

/// A user, as far as others at the table may know them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    pub public_id: String,
    pub nickname: String,
}

impl Player {
    /// No user's id has a hyphen.
    const DELETED: &str = "deleted-";

    /// A deleted user. Their id differs from match to match, so that nothing links the matches, but
    /// within one it still shows which seats were one person's.
    pub fn deleted(id: UserId, hidden_id: &str, match_row: i64) -> Self {
        let hash = Sha256::digest(format!("{hidden_id} {match_row}"));
        let public_id = format!("{}{}", Self::DELETED, hex::encode(&hash[..6]));
        Self { id, public_id, nickname: "Deleted player".to_owned() }
    }

    pub fn is_deleted(&self) -> bool {
        self.public_id.starts_with(Self::DELETED)
    }
}

impl From<&User> for Player {
    fn from(user: &User) -> Self {
        Self { id: user.id, public_id: user.public_id.clone(), nickname: user.nickname.clone() }
    }
}
