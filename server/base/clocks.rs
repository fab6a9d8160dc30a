//! The time that a request asks a match to have.

use match_core::TimeControl;
use serde::Deserialize;

use super::problem::{Problem, Result};
use super::text;

/// A [`TimeControl`] as it was typed.
#[derive(Deserialize)]
pub struct ClockForm {
    kind: String,
    seconds: Option<u32>,
    increment: Option<u32>,
    days: Option<u32>,
}

/// `None` if the request leaves it open. Creating the match checks the numbers.
pub fn asked_for(
    clock: Option<&ClockForm>,
    turn_seconds: Option<u32>,
) -> Result<Option<TimeControl>> {
    let Some(&ClockForm { ref kind, seconds, increment, days }) = clock else {
        return Ok(turn_seconds.map(TimeControl::PerTurn));
    };
    let invalid = |detail| Problem::invalid("clock", detail);
    // A match with a clock shows 0, and a client may send both back as they are.
    if turn_seconds.is_some_and(|seconds| seconds != 0) {
        return Err(invalid("give `clock` or `turn_seconds`, not both"));
    }
    Ok(Some(match text::fold(kind).as_str() {
        "bank" => TimeControl::Bank {
            seconds: seconds.ok_or_else(|| invalid("a bank needs `seconds`"))?,
            increment: increment.unwrap_or(0),
        },
        "days" => TimeControl::Days { days: days.ok_or_else(|| invalid("say how many `days`"))? },
        _ => return Err(invalid("a clock's kind is bank or days")),
    }))
}
