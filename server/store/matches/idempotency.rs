//! Recognising a request for a new match that is sent again.

use game_core::{OptionInfo, Setup};
use match_core::{NewMatch, Terms};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::platform::db::{Db, sql};

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

/// Hashes of a request's `Idempotency-Key` and of what it asked for.
#[derive(Clone, Copy)]
pub struct Idempotency {
    pub(super) key: [u8; 32],
    pub(super) request: [u8; 32],
}

impl Idempotency {
    pub fn new(key: &[u8], new: &NewMatch) -> Self {
        Self { key: Sha256::digest(key).into(), request: fingerprint(new) }
    }

    /// For the `id` that a device gave a match. No header has a line feed, so no key is the same.
    pub(super) fn of_offline(device_id: &str) -> Self {
        Self { key: Sha256::digest(format!("offline\n{device_id}")).into(), request: [0; 32] }
    }
}

/// The same for two requests that ask for the same match, however they spell it.
fn fingerprint(new: &NewMatch) -> [u8; 32] {
    let Terms { setup, time_control, public, rated, .. } = &new.header.terms;
    let seats: Vec<_> = new.seats.iter().map(|seat| (seat.user().is_some(), seat.bot())).collect();
    let mut asked =
        json!([setup.game(), options_asked_for(setup), seats, time_control.turn_seconds(), public]);
    let challenged: Vec<_> = new.header.challenged.iter().map(|(seat, it)| (seat, it.id)).collect();
    // A request that an earlier release could take keeps the hash that it had there.
    if time_control.clock().is_some() || !challenged.is_empty() {
        asked = json!([asked, time_control.clock(), challenged, rated]);
    }
    Sha256::digest(asked.to_string()).into()
}

/// It leaves out an option that has been added to its game, unless the request changes it. So a
/// request that is sent again after an upgrade is still the same one.
fn options_asked_for(setup: &Setup) -> Map<String, Value> {
    const ADDED: [&str; 3] = ["opening", "bidding", "doubling"];
    let value = |option: &OptionInfo| &setup.options()[option.name];
    let counts = |it: &&OptionInfo| !ADDED.contains(&it.name) || *value(it) != it.values[0];
    let options = setup.game().info().options;
    options.iter().filter(counts).map(|it| (it.name.to_owned(), value(it).clone())).collect()
}

/// The public id of the match that `user` created with this key, if there is one.
pub async fn created_earlier(
    db: &Db,
    user: UserId,
    idempotency: Option<Idempotency>,
) -> Result<Option<String>> {
    let Some(Idempotency { key, request }) = idempotency else {
        return Ok(None);
    };
    let earlier: Option<(String, Vec<u8>)> = sql("SELECT public_id, request_hash FROM matches")
        .push("WHERE created_by = ? AND idempotency_key = ?")
        .bind(user)
        .bind(key)
        .optional(db)
        .await?;
    match earlier {
        Some((_, asked)) if asked != request => {
            Err(Problem::invalid(IDEMPOTENCY_KEY, "this key was used for a different match"))
        }
        earlier => Ok(earlier.map(|(id, _)| id)),
    }
}

#[cfg(test)]
mod tests {
    use game_core::GameId;

    use super::*;

    #[test]
    fn a_request_is_known_by_the_options_that_the_first_release_had_and_those_that_it_changes() {
        for (game, given, known_by) in [
            (GameId::Gomoku, json!({}), json!({"rule": "freestyle"})),
            (GameId::DouDizhu, json!({"bidding": "points"}), json!({})),
            (GameId::DouDizhu, json!({"doubling": true}), json!({"doubling": true})),
        ] {
            assert_eq!(json!(options_asked_for(&Setup::new(game, &given).unwrap())), known_by);
        }
    }
}
