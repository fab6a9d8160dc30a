//! Why a match refuses something. A refusal changes nothing.

use std::borrow::Cow;

use game_core::Refusal;

pub type Result<T, E = MatchError> = std::result::Result<T, E>;

/// Its text is the cause, in plain English, for whoever asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("no seat is open")]
    Full,
    #[error("the match is over")]
    Over,
    #[error("{0}")]
    NotPlaying(&'static str),
    #[error("{0}")]
    NotFinished(&'static str),
    #[error("it is another seat's turn")]
    NotYourTurn,
    /// The sender had seen an earlier state.
    #[error("{0}")]
    Stale(Cow<'static, str>),
    #[error("your deck has changed since it was shown")]
    DeckChanged,
    #[error("{detail}")]
    Invalid { field: &'static str, detail: String },
    /// Against the rules of the game or the match. `reason` is a stable word to translate.
    #[error("{detail}")]
    Illegal { reason: &'static str, detail: &'static str },
    /// No request leads to this. The log is damaged or forged, or the program has a fault.
    #[error("{0}")]
    Inconsistent(Cow<'static, str>),
}

impl MatchError {
    pub fn reason(&self) -> Option<&'static str> {
        match *self {
            Self::Illegal { reason, .. } => Some(reason),
            _ => None,
        }
    }

    pub(crate) fn inconsistent(cause: impl Into<Cow<'static, str>>) -> Self {
        Self::Inconsistent(cause.into())
    }
}

impl From<Refusal> for MatchError {
    fn from(refusal: Refusal) -> Self {
        Self::Illegal { reason: refusal.reason, detail: refusal.detail }
    }
}

/// [`MatchError::Illegal`], unless the condition holds.
pub fn require(holds: bool, reason: &'static str, detail: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(MatchError::Illegal { reason, detail }) }
}
