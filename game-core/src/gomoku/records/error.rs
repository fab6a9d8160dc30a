//! Why a record is refused.

use crate::Refusal;

/// So much of a text is quoted in an error.
const MOST_QUOTED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
#[non_exhaustive]
pub struct RecordError {
    /// A stable word that a client can translate.
    pub reason: &'static str,
    pub detail: String,
    /// The move at fault, counted from 1.
    pub move_number: Option<usize>,
}

impl RecordError {
    pub(super) fn new(reason: &'static str, detail: impl Into<String>) -> Self {
        Self { reason, detail: detail.into(), move_number: None }
    }

    /// The move that is written `text`, and follows so many others, is refused.
    pub(super) fn of_move(earlier: usize, text: &str, refusal: Refusal) -> Self {
        let (number, quoted) = (earlier + 1, text.chars().take(MOST_QUOTED).collect::<String>());
        let detail = format!("move {number}, \"{quoted}\": {refusal}");
        Self { reason: refusal.reason, detail, move_number: Some(number) }
    }

    pub(super) fn board_size(size: &str) -> Self {
        let quoted: String = size.chars().take(MOST_QUOTED).collect();
        Self::new("board_size", format!("the board's size is {quoted}, and only 15 is played here"))
    }
}
