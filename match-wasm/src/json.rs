//! What the calls share in reading and writing JSON.

use game_core::{GameId, Json};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::to_raw_value;

/// JSON that is written once, and then embedded in an answer.
pub fn to_json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("the crates' types always serialise")
}

/// By way of text, so that the module holds one serialiser for each type instead of two.
pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::from_str(to_json(value).get()).expect("it was just written")
}

pub fn game_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameId, D::Error> {
    let name = String::deserialize(deserializer)?;
    GameId::from_name(&name).ok_or_else(|| D::Error::custom(format!("no game is called {name}")))
}
