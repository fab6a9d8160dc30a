//! Why a call was refused, in the codes of the server's API, which the client has words for.

use game_core::SetupError;
use match_core::MatchError;
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Serialize)]
pub struct Refusal {
    code: &'static str,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl Refusal {
    pub fn new(code: &'static str, detail: impl ToString) -> Self {
        Self { code, detail: detail.to_string(), field: None, reason: None }
    }

    pub fn invalid(field: &'static str, detail: impl ToString) -> Self {
        Self { field: Some(field), ..Self::new("invalid", detail) }
    }

    /// The stored log is damaged, or a later release wrote it.
    pub fn unreadable(detail: impl ToString) -> Self {
        Self::new("unreadable_log", detail)
    }
}

impl From<MatchError> for Refusal {
    fn from(error: MatchError) -> Self {
        let code = match error {
            MatchError::Forbidden(_) => "forbidden",
            MatchError::Full => "match_full",
            MatchError::Over => "match_over",
            MatchError::NotPlaying(_) => "not_playing",
            MatchError::NotFinished(_) => "not_finished",
            MatchError::NotYourTurn => "not_your_turn",
            MatchError::Stale(_) | MatchError::DeckChanged => "stale",
            MatchError::Invalid { field, detail } => return Self::invalid(field, detail),
            MatchError::Illegal { .. } => "illegal_action",
            MatchError::Inconsistent(cause) => return Self::unreadable(cause),
        };
        Self { reason: error.reason(), ..Self::new(code, error) }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::invalid("options", error)
    }
}
