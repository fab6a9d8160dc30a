//! How much time a match gives its players.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::{MatchError, Result};
use crate::time::{DAY, HOUR};

/// The JSON of a bank and of days is both the API's `clock` and a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TimeControl {
    Bank {
        seconds: u32,
        increment: u32,
    },
    Days {
        days: u32,
    },
    /// The seconds for each turn, or 0 for no clock. The API calls them `turn_seconds`.
    #[serde(skip)]
    PerTurn(u32),
}

impl TimeControl {
    pub const NONE: Self = Self::PerTurn(0);

    /// Says what is out of range.
    pub fn checked(self) -> Result<Self> {
        let (field, detail) = match self {
            Self::PerTurn(0 | 2..=86_400)
            | Self::Bank { seconds: 5..=10_800, increment: 0..=180 }
            | Self::Days { days: 1..=14 } => return Ok(self),
            Self::PerTurn(_) => ("turn_seconds", "turn_seconds is 2 to 86400, or 0 for no clock"),
            Self::Bank { .. } => ("clock", "a bank has 5 to 10800 seconds, and adds 0 to 180"),
            Self::Days { .. } => ("clock", "a move may take 1 to 14 days"),
        };
        Err(MatchError::Invalid { field, detail: detail.to_owned() })
    }

    /// The API's `turn_seconds`, which is 0 where there is a [`clock`](Self::clock).
    pub fn turn_seconds(self) -> u32 {
        if let Self::PerTurn(seconds) = self { seconds } else { 0 }
    }

    /// The API's `clock`.
    pub fn clock(self) -> Option<Self> {
        (!matches!(self, Self::PerTurn(_))).then_some(self)
    }

    pub fn is_bank(self) -> bool {
        matches!(self, Self::Bank { .. })
    }

    /// Whether its players are expected to leave between their turns.
    pub fn is_slow(self) -> bool {
        !self.is_bank() && self.length() >= HOUR
    }

    /// The time for one turn, or a whole bank.
    pub(crate) fn length(self) -> Duration {
        match self {
            Self::PerTurn(seconds) | Self::Bank { seconds, .. } => {
                Duration::from_secs(seconds.into())
            }
            Self::Days { days } => DAY * days,
        }
    }
}
