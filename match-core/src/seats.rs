//! Who sits in a seat.

use game_core::Level;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::ToSchema;

/// A user's internal id, which never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct UserId(pub i64);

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
    /// `None` until the user chooses one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<Avatar>,
}

// The names are a stored format.
/// The animal that stands for a user.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Avatar {
    Bear,
    Cat,
    Fox,
    Frog,
    Koala,
    Panda,
    Penguin,
    Rabbit,
}

impl Player {
    /// No user's id has a hyphen.
    const DELETED: &str = "deleted-";

    /// A deleted user. Their id differs from match to match, so that nothing links the matches, but
    /// within one it still shows which seats were one person's.
    pub fn deleted(id: UserId, hidden_id: &str, match_row: i64) -> Self {
        let hash = Sha256::digest(format!("{hidden_id} {match_row}"));
        let public_id = format!("{}{}", Self::DELETED, hex::encode(&hash[..6]));
        Self { id, public_id, nickname: "Deleted player".to_owned(), avatar: None }
    }

    pub fn is_deleted(&self) -> bool {
        self.public_id.starts_with(Self::DELETED)
    }
}
