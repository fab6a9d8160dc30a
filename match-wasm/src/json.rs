//! JSON that is written once, and then embedded in an answer.

use game_core::Json;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::to_raw_value;

pub fn to_json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("the crates' types always serialise")
}

/// By way of text, so that the module holds one serialiser for each type instead of two.
pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::from_str(to_json(value).get()).expect("it was just written")
}
