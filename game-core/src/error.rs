//! Why an action or a set-up is refused.

/// Why an action is illegal. It is worked out from the actor's view, so it is safe to show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
#[non_exhaustive]
pub struct Refusal {
    /// A stable word that a client can translate, such as `in_camp`.
    pub reason: &'static str,
    /// The same in plain English.
    pub detail: &'static str,
}

impl Refusal {
    pub(crate) const GAME_OVER: Self = Self::new("game_over", "the game is over");

    pub(crate) const fn new(reason: &'static str, detail: &'static str) -> Self {
        Self { reason, detail }
    }
}

/// Options, a view or what a seat brings do not fit the game. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);
