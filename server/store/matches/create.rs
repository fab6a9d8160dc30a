//! Storing a new match.

use std::collections::HashMap;

use game_core::{OptionInfo, Setup};
use match_core::{NewMatch, Status, Terms};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::challenges;
use super::seats::{self, SeatingError};
use super::write_error::WriteError;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Problem, Result};
use crate::base::random;
use crate::platform::db::{self, Db, Param, Tx, sql};

/// Each size of a batch makes prepared statements of its own, and only so many are cached.
pub(super) const BATCH: usize = 16;
const TRIES_FOR_A_FREE_CODE: usize = 3;
pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

/// Hashes of a request's `Idempotency-Key` and of what it asked for.
#[derive(Clone, Copy)]
pub struct Idempotency {
    key: [u8; 32],
    request: [u8; 32],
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

/// Stores a match in a transaction of its own, and gives its public id.
pub async fn create(
    db: &Db,
    mut new: NewMatch,
    user: UserId,
    idempotency: Option<Idempotency>,
) -> Result<String> {
    for _ in 0..TRIES_FOR_A_FREE_CODE {
        let mut tx = db.begin().await?;
        let error = match insert(&mut tx, &new, idempotency).await {
            Ok(_) => {
                tx.commit().await?;
                return Ok(new.header.public_id);
            }
            Err(SeatingError::Declined(problem)) => return Err(problem),
            Err(SeatingError::Database(error)) => error,
        };
        drop(tx);
        // The same request, sent twice at once.
        if db::is_duplicate(&error, "idempotency_key") {
            return created_earlier(db, user, idempotency).await?.ok_or_else(Problem::unavailable);
        }
        if !db::is_duplicate(&error, "code") {
            return Err(error.into());
        }
        new.header.code = random::match_ids().code;
    }
    Err(Problem::unavailable())
}

/// Stores a new match with its alarm set, so that it starts even if nobody ever asks for it.
pub async fn insert(
    tx: &mut Tx,
    new: &NewMatch,
    idempotency: Option<Idempotency>,
) -> Result<MatchId, SeatingError> {
    let id = MatchId(insert_rows(tx, [row(new, idempotency)]).await?);
    let rows = seats::prepare(tx, id, new).await?;
    seats::insert(tx, rows).await?;
    challenges::insert(tx, id, &new.header).await?;
    Ok(id)
}

/// Each comes with the id of the match that it follows.
pub(super) async fn insert_rematches(
    tx: &mut Tx,
    rematches: &[(MatchId, &NewMatch)],
) -> Result<(), WriteError> {
    if let &[(earlier, new)] = rematches {
        return insert(tx, new, None).await.map(drop).map_err(|error| error.in_match(earlier));
    }
    let batch: Vec<&NewMatch> = rematches.iter().map(|&(_, new)| new).collect();
    let ids = insert_batch(tx, &batch).await?;
    let mut rows = Vec::new();
    for (&(earlier, new), id) in rematches.iter().zip(ids) {
        let prepared = seats::prepare(tx, id, new).await;
        let prepared = prepared.map_err(|error| error.in_match(earlier))?;
        if new.header.terms.setup.has_stakes() {
            // At once, since the next rematch must find these cards staked.
            seats::insert(tx, prepared).await?;
        } else {
            rows.extend(prepared);
        }
    }
    if !rows.is_empty() {
        seats::insert(tx, rows).await?;
    }
    Ok(())
}

/// Stores matches that have no stakes and no kept seats, and gives their ids in order.
pub async fn insert_many(tx: &mut Tx, all: &[NewMatch]) -> Result<Vec<MatchId>, SeatingError> {
    let mut ids = Vec::new();
    for batch in all.chunks(BATCH) {
        let mut rows = Vec::new();
        for (new, id) in batch.iter().zip(insert_batch(tx, &Vec::from_iter(batch)).await?) {
            rows.extend(seats::prepare(tx, id, new).await?);
            ids.push(id);
        }
        seats::insert(tx, rows).await?;
    }
    Ok(ids)
}

/// Without their seats. It gives their ids in order.
async fn insert_batch(tx: &mut Tx, batch: &[&NewMatch]) -> sqlx::Result<Vec<MatchId>> {
    let (rows, public_ids): (Vec<_>, Vec<&str>) =
        batch.iter().map(|new| (row(new, None), new.header.public_id.as_str())).unzip();
    insert_rows(tx, rows).await?;
    // MySQL does not promise that the ids of one statement follow each other.
    let select = sql("SELECT public_id, id FROM matches WHERE public_id IN");
    let select = select.list(public_ids.iter().copied());
    let ids: HashMap<String, MatchId> = select.all(tx).await?.into_iter().collect();
    Ok(public_ids.into_iter().map(|public_id| ids[public_id]).collect())
}

/// Gives the id, if there is one row.
async fn insert_rows(
    tx: &mut Tx,
    rows: impl IntoIterator<Item = [Param; 20]>,
) -> sqlx::Result<i64> {
    let insert = sql("INSERT INTO matches (public_id, code, game, rules_version, options, seed,")
        .push("turn_seconds, public, rated, origin, created_by, idempotency_key, request_hash,")
        .push("created_at, status, wake_at, match_rules, clock, club_id, tournament)")
        .values(rows);
    Ok(insert.execute(tx).await?.id)
}

fn row(new: &NewMatch, idempotency: Option<Idempotency>) -> [Param; 20] {
    let (header, terms) = (&new.header, &new.header.terms);
    [
        header.public_id.as_str().into(),
        header.code.as_str().into(),
        terms.setup.game().name().into(),
        terms.setup.rules_version().into(),
        terms.setup.options().to_string().into(),
        (*header.seed.expose()).into(),
        terms.time_control.turn_seconds().into(),
        terms.public.into(),
        terms.rated.into(),
        <&str>::from(new.origin).into(),
        terms.host.into(),
        idempotency.map(|it| it.key).into(),
        idempotency.map(|it| it.request).into(),
        header.created_at.into(),
        Status::Waiting.name().into(),
        header.created_at.into(),
        header.match_rules.into(),
        terms.time_control.clock().map(|clock| json!(clock).to_string()).into(),
        terms.club.into(),
        terms.tournament.as_deref().into(),
    ]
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
