//! Storing a new match.

use std::collections::HashMap;

use match_core::{NewMatch, Status};

use super::challenges;
use super::idempotency::{Idempotency, created_earlier};
use super::seats::{self, SeatingError};
use super::write_error::WriteError;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Problem, Result};
use crate::base::random;
use crate::platform::db::{self, Db, Param, Tx, sql};
use crate::store::time_controls;

/// Each size of a batch makes prepared statements of its own, and only so many are cached.
pub(super) const BATCH: usize = 16;
const TRIES_FOR_A_FREE_CODE: usize = 3;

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
        time_controls::clock_column(terms.time_control).into(),
        terms.club.into(),
        terms.tournament.as_deref().into(),
    ]
}
