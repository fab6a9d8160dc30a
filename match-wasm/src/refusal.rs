//! Why a call was refused, in the codes of the server's API, which the client has words for.

use game_core::SetupError;
use game_core::gomoku_records::RecordError;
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
    /// The move of a record that is at fault, counted from 1.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
}

impl Refusal {
    pub fn new(code: &'static str, detail: impl ToString) -> Self {
        Self { code, detail: detail.to_string(), field: None, reason: None, move_number: None }
    }

    pub fn invalid(field: &'static str, detail: impl ToString) -> Self {
        Self { field: Some(field), ..Self::new("invalid", detail) }
    }

    pub fn of_record(field: &'static str, error: RecordError) -> Self {
        let (reason, move_number) = (Some(error.reason), error.move_number);
        Self { reason, move_number, ..Self::invalid(field, error) }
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

impl From<game_core::Refusal> for Refusal {
    fn from(refusal: game_core::Refusal) -> Self {
        Self { reason: Some(refusal.reason), ..Self::new("illegal_action", refusal) }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::invalid("options", error)
    }
}
