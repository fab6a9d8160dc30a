//! What a bot is told besides its view: how well to play, and how much work it may do.

use serde::{Deserialize, Serialize};

/// How well a bot plays; a stronger level is the greater.
/// [`GameInfo::bot_levels`](crate::GameInfo) lists the levels a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// A simple player that a child can beat.
    Easy,
    /// A fair game for a casual adult.
    Normal,
    /// As strong as the effort allows.
    Hard,
}

impl Level {
    /// The level's name on the wire and in the store.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The level called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Easy, Self::Normal, Self::Hard].into_iter().find(|level| level.name() == name)
    }
}

/// The bounds on one decision. Without a stop callback, the same effort gives the same choice,
/// provided that `use_prepared` is off or the preparation is done.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Effort<'a> {
    /// Breaks ties. It must not derive from the match's seed, or choices would leak the deal.
    pub seed: u64,
    /// The most positions that a searching bot may visit.
    pub nodes: u64,
    /// A searching bot polls this, and answers with its best so far once it returns true.
    pub stop: &'a dyn Fn() -> bool,
    /// Whether a bot may use what [`Setup::prepare`](crate::Setup::prepare) has worked out so far.
    pub use_prepared: bool,
}

impl Effort<'_> {
    /// A fixed amount of work, for a repeatable choice.
    pub fn new(seed: u64) -> Self {
        Self { seed, nodes: 10_000, stop: &|| false, use_prepared: false }
    }

    /// Whether a bot that has visited so many positions must answer now.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes || (self.stop)()
    }
}

/// What a bot chose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// In canonical form.
    pub action: String,
    /// The positions that it searched.
    pub nodes: u64,
}

/// What the strongest bot makes of one action, from the view that it was played in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The actor's expected score after it, from 0 to 1. A draw counts half.
    pub chance: f32,
    /// The bot's own choice in canonical form, or the action itself if that is no worse.
    pub best: String,
    /// The expected score after `best`. It is never below `chance`.
    pub best_chance: f32,
}
