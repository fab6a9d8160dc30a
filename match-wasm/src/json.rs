//! JSON that is written once, and then embedded in an answer.

use game_core::Json;
use serde::Serialize;
use serde_json::value::to_raw_value;

pub fn to_json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("the crates' types always serialise")
}
