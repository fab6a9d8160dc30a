//! Internal ids. None of them reaches a client.

use serde::{Deserialize, Serialize};

pub use match_core::{ClubId, UserId};

/// A match's internal id. It is sequential, so that new entries land together on the disk.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct MatchId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct TournamentId(pub i64);

/// One process among several nodes. It is drawn anew at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct NodeId(pub i64);

/// The number of one node's claim to one match. No two claims have the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Epoch(pub i64);
