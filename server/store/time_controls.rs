//! A time control in the two columns that matches and tournaments have for it: `turn_seconds`, and
//! `clock`, which is JSON.

use match_core::TimeControl;
use serde_json::json;

pub fn clock_column(time_control: TimeControl) -> Option<String> {
    time_control.clock().map(|clock| json!(clock).to_string())
}

pub fn decode(
    turn_seconds: i64,
    clock: Option<&str>,
) -> Result<TimeControl, Box<dyn std::error::Error>> {
    Ok(match clock {
        Some(clock) => serde_json::from_str(clock)?,
        None => TimeControl::PerTurn(turn_seconds.try_into()?),
    })
}
