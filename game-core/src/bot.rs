//! What a bot is told besides its view: how well to play, and how much work it may do.

use serde::{Deserialize, Serialize};

use crate::maths::Maths;

/// How well a bot plays. [`GameInfo`](crate::GameInfo) lists a game's `bot_levels`, which are the
/// first three, and its `ladder` of rungs. Within either list, a stronger level is the greater.
///
/// A rung has a budget of its own, so it plays alike on every machine. It takes only the seed from
/// an [`Effort`], except that a game's top rung also obeys `stop`. A rung above a game's ladder
/// plays as its top one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// A simple player that looks no further than its own move.
    Easy,
    /// A fair game for a casual adult.
    Normal,
    /// As strong as the effort allows.
    Hard,
    /// The ladder's first rung, which a beginner can beat.
    Rung1,
    /// The ladder's second rung.
    Rung2,
    /// The ladder's third rung.
    Rung3,
    /// The ladder's fourth rung.
    Rung4,
    /// The ladder's fifth rung.
    Rung5,
    /// The ladder's sixth rung.
    Rung6,
    /// The ladder's seventh rung.
    Rung7,
    /// The ladder's eighth rung.
    Rung8,
    /// The ladder's ninth rung.
    Rung9,
    /// The ladder's tenth rung.
    Rung10,
    /// The ladder's eleventh rung.
    Rung11,
    /// The ladder's twelfth rung.
    Rung12,
}

static RUNGS: [Level; 12] = [
    Level::Rung1,
    Level::Rung2,
    Level::Rung3,
    Level::Rung4,
    Level::Rung5,
    Level::Rung6,
    Level::Rung7,
    Level::Rung8,
    Level::Rung9,
    Level::Rung10,
    Level::Rung11,
    Level::Rung12,
];

impl Level {
    /// The level's name on the wire and in the store.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Rung1 => "rung1",
            Self::Rung2 => "rung2",
            Self::Rung3 => "rung3",
            Self::Rung4 => "rung4",
            Self::Rung5 => "rung5",
            Self::Rung6 => "rung6",
            Self::Rung7 => "rung7",
            Self::Rung8 => "rung8",
            Self::Rung9 => "rung9",
            Self::Rung10 => "rung10",
            Self::Rung11 => "rung11",
            Self::Rung12 => "rung12",
        }
    }

    /// The level called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|level| level.name() == name)
    }

    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Normal, Self::Hard].into_iter().chain(RUNGS)
    }

    /// Its place on the ladder, counted from 1, or `None` for `easy`, `normal` and `hard`.
    pub fn rung(self) -> Option<u8> {
        (1..).zip(RUNGS).find_map(|(number, rung)| (rung == self).then_some(number))
    }

    /// The levels of a ladder with so many rungs.
    pub(crate) fn ladder(rungs: usize) -> &'static [Self] {
        &RUNGS[..rungs]
    }

    /// What the level means in a game with these `rungs`, and the effort to play it with. A rung
    /// that searches puts its own nodes into that effort.
    pub(crate) fn resolve<'a, R: Copy>(
        self,
        rungs: &[R],
        effort: &Effort<'a>,
    ) -> (Strength<R>, Effort<'a>) {
        let number = match (self, self.rung()) {
            (_, Some(number)) => usize::from(number).min(rungs.len()),
            (Self::Easy, _) => return (Strength::Easy, *effort),
            (Self::Normal, _) => return (Strength::Normal, *effort),
            (_, None) => return (Strength::Hard, *effort),
        };
        let mut fixed = Effort { maths: Maths::Portable, ..Effort::new(effort.seed) };
        if number == rungs.len() {
            fixed.stop = effort.stop;
        }
        (Strength::Rung(rungs[number - 1]), fixed)
    }
}

/// A level as one game plays it, where `R` is that game's description of a rung.
pub(crate) enum Strength<R> {
    Easy,
    Normal,
    Hard,
    Rung(R),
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
    pub(crate) maths: Maths,
}

impl Effort<'_> {
    /// A fixed amount of work, for a repeatable choice.
    pub fn new(seed: u64) -> Self {
        Self { seed, nodes: 10_000, stop: &|| false, use_prepared: false, maths: Maths::Platform }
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
