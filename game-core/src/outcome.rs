//! How a game ended.

use serde::Serialize;

use crate::Seat;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The seats that won. None means a draw.
    pub winners: Vec<Seat>,
    /// Each seat's points.
    pub scores: Vec<i64>,
    /// What ended the game.
    pub reason: EndReason,
}

impl Outcome {
    /// The result of a match that was called off before the deal.
    pub fn never_dealt(seats: usize) -> Self {
        Self { winners: Vec::new(), scores: vec![0; seats], reason: EndReason::Aborted }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EndReason {
    /// It was played out.
    Rules,
    /// A seat gave up.
    Resignation,
    /// The seats agreed a draw.
    Agreement,
    /// A seat ran out of time once too often.
    Timeout,
    /// It was called off, and counts for nothing.
    Aborted,
}

impl EndReason {
    #[doc(hidden)]
    pub const ALL: &'static [Self] =
        &[Self::Rules, Self::Resignation, Self::Agreement, Self::Timeout, Self::Aborted];

    /// The reason's name on the wire and in the store.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Timeout => "timeout",
            Self::Aborted => "aborted",
        }
    }

    /// The reason called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.name() == name)
    }
}
