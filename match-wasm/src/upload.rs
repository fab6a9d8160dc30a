//! A finished match as `POST /matches/offline` takes it.

use match_core::Replay;
use serde_json::Value;

use crate::json::to_value;
use crate::refusal::Result;
use crate::stored::{ME, Owner, StoredLog};

/// The replay's fields that the route reads. Its frames could outweigh the route's limit.
const FIELDS: [&str; 6] = ["id", "game", "rules_version", "options", "seed", "entries"];

pub fn body(stored: &StoredLog) -> Result<Value> {
    let mut log = stored.open(&Owner::default())?;
    // What follows the end names another match on this device, and means nothing to the server.
    log.entries.retain(|entry| !entry.event.follows_the_end());
    let mut replay = to_value(&Replay::of(log, Some(ME), false)?);
    let mut body: Value = FIELDS.into_iter().map(|field| (field, replay[field].take())).collect();
    body["seats"] = to_value(&stored.seats);
    body["turn_seconds"] = stored.turn_seconds.into();
    if replay["clock"].is_object() {
        body["clock"] = replay["clock"].take();
    }
    Ok(body)
}
