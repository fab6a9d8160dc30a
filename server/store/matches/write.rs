//! Writing matches: new ones, and the changes of many in one transaction.

use std::collections::BTreeSet;

use super::seats::{self, SeatingError};
use super::{MatchId, claims};
use crate::db::{self, Db, Param, Sql, Tx, sql};
use crate::matches::machine::{Change, Ending, Entry, NewMatch, Status};
use crate::problem::Problem;
use crate::{accounts, cards, ratings, records};

/// Each number of rows is a prepared statement of its own, and only so many are cached.
const ENTRIES_PER_INSERT: usize = 64;

/// Hashes of a request's `Idempotency-Key` and of what it asked for.
#[derive(Clone, Copy)]
pub struct Idempotency {
    pub key: [u8; 32],
    pub request: [u8; 32],
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The database turned a statement down, so nothing was stored. One match may be to blame.
    #[error("refused: {0}")]
    Refused(sqlx::Error),
    /// The database was out of reach. The changes may or may not be stored.
    #[error("outcome unknown: {0}")]
    Unknown(sqlx::Error),
    /// This match's change would seat someone who cannot sit down, or its claim has gone, so
    /// nothing was stored.
    #[error("declined: {1}")]
    Declined(MatchId, Problem),
}

impl Failure {
    /// Whether the database is to blame, and not the changes.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused(error) => db::is_temporary(error),
            Self::Unknown(_) => true,
            Self::Declined(..) => false,
        }
    }
}

/// For a statement before the commit.
impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        if error.as_database_error().is_none() && db::is_temporary(&error) {
            Self::Unknown(error)
        } else {
            Self::Refused(error)
        }
    }
}

/// Stores a new match with its alarm set, so that it starts even if nobody ever asks for it.
pub async fn insert(
    tx: &mut Tx,
    new: &NewMatch,
    idempotency: Option<Idempotency>,
) -> Result<MatchId, SeatingError> {
    let (header, terms) = (&new.header, &new.header.terms);
    let inserted = sql("INSERT INTO matches (public_id, code, game, rules_version, options, seed,")
        .push("turn_seconds, public, rated, origin, created_by, idempotency_key, request_hash,")
        .push("created_at, status, wake_at)")
        .values([[
            header.public_id.as_str().into(),
            header.code.as_str().into(),
            terms.setup.game().name().into(),
            terms.setup.rules_version().into(),
            terms.setup.options().to_string().into(),
            (*header.seed.expose()).into(),
            terms.turn_seconds.into(),
            terms.public.into(),
            terms.rated.into(),
            <&str>::from(new.origin).into(),
            terms.host.into(),
            idempotency.map(|it| it.key).into(),
            idempotency.map(|it| it.request).into(),
            header.created_at.into(),
            Status::Waiting.name().into(),
            header.created_at.into(),
        ]])
        .execute(&mut *tx)
        .await?;
    let id = MatchId(inserted.id);
    seats::insert_all(tx, id, new).await?;
    Ok(id)
}

/// Stores all of `changes` or none.
pub async fn commit(db: &Db, changes: &[(MatchId, &Change)]) -> Result<(), Failure> {
    let entries: Vec<(MatchId, &Entry)> = changes
        .iter()
        .flat_map(|&(id, change)| change.entries.iter().map(move |entry| (id, entry)))
        .collect();
    let are_plain = changes.iter().all(|(_, change)| change.is_plain() && change.epoch.is_none());
    if are_plain && (1..=ENTRIES_PER_INSERT).contains(&entries.len()) {
        // One statement commits by itself, which saves two round trips.
        return Ok(insert_entries(&entries).execute(db).await.map(drop)?);
    }
    let mut tx = db.begin().await.map_err(Failure::Unknown)?;
    write(&mut tx, changes, &entries).await?;
    tx.commit().await.map_err(Failure::Unknown)
}

async fn write(
    tx: &mut Tx,
    changes: &[(MatchId, &Change)],
    entries: &[(MatchId, &Entry)],
) -> Result<(), Failure> {
    if let Some(lost) = claims::first_lost(tx, changes).await? {
        return Err(Failure::Declined(lost, Problem::unavailable()));
    }
    // Everyone locks users in the same order, so that no two transactions deadlock.
    let card_holders = changes.iter().flat_map(|(_, change)| change.card_holders());
    for user in card_holders.collect::<BTreeSet<_>>() {
        cards::lock(tx, user).await?;
    }
    for chunk in entries.chunks(ENTRIES_PER_INSERT) {
        insert_entries(chunk).execute(&mut *tx).await?;
    }
    for &(id, change) in changes.iter().filter(|(_, change)| !change.is_plain()) {
        write_consequences(tx, id, change).await.map_err(|error| match error {
            SeatingError::Database(error) => error.into(),
            SeatingError::Declined(problem) => Failure::Declined(id, problem),
        })?;
    }
    write_standings(tx, changes).await?;
    Ok(())
}

/// Records and ratings. One user may be in several of these endings.
async fn write_standings(tx: &mut Tx, changes: &[(MatchId, &Change)]) -> sqlx::Result<()> {
    let endings = changes.iter().filter_map(|&(id, change)| Some((id, change.ending.as_deref()?)));
    let endings: Vec<(MatchId, &Ending)> = endings.collect();
    if endings.is_empty() {
        return Ok(());
    }
    let mut earned = Vec::new();
    for (_, ending) in &endings {
        earned.extend(ending.earned.iter().map(|(user, it)| (*user, it, ending.rated.is_some())));
    }
    earned.sort_by_key(|&(user, record, _)| (user, &record.game));
    for (user, record, is_rated) in earned {
        records::add(tx, user, record).await?;
        if is_rated {
            ratings::lock(tx, user, &record.game).await?;
        }
    }
    for &(id, ending) in &endings {
        if let Some(result) = &ending.rated {
            ratings::settle(tx, id, result, ending.at).await?;
        }
    }
    let ended: Vec<MatchId> = endings.iter().map(|&(id, _)| id).collect();
    accounts::finish_erasures(tx, &ended).await
}

fn insert_entries(entries: &[(MatchId, &Entry)]) -> Sql {
    sql("INSERT INTO match_entries (match_id, number, made_at, made_by, seat, kind, detail)")
        .values(entries.iter().map(|&(id, entry)| entry_row(id, entry)))
}

fn entry_row(id: MatchId, entry: &Entry) -> [Param; 7] {
    [
        id.into(),
        entry.number.into(),
        entry.at.into(),
        <&str>::from(entry.by).into(),
        entry.event.seat().into(),
        entry.event.kind().into(),
        entry.event.detail().into(),
    ]
}

/// Writes what follows from the entries.
async fn write_consequences(tx: &mut Tx, id: MatchId, change: &Change) -> Result<(), SeatingError> {
    for reseating in &change.seats {
        seats::update(tx, id, reseating).await?;
    }
    if let Some((_, first)) = change.start {
        sql("UPDATE match_seats SET moved_first = TRUE WHERE match_id = ? AND seat = ?")
            .bind(id)
            .bind(first)
            .execute(&mut *tx)
            .await?;
    }
    if change.status.is_some() || change.alarm.is_some() {
        let alarm = change.alarm.as_ref();
        sql("UPDATE matches SET status = COALESCE(?, status)")
            .bind(change.status.map(Status::name))
            .push_some(", started_at = ?", change.start.map(|(at, _)| at))
            .push_some(", wake_at = ?", alarm.map(|alarm| alarm.wake_at))
            .push_some(", clock_reset_at = ?", alarm.map(|alarm| alarm.clock_reset_at))
            .push("WHERE id = ?")
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    if let Some(ending) = &change.ending {
        write_ending(tx, id, ending).await?;
    }
    if let Some(next_match) = &change.next_match {
        insert(tx, next_match, None).await?;
    }
    if let Some(deed) = &change.deed {
        deed.clone().in_match(id).log(&mut *tx).await?;
    }
    if let Some(epoch) = change.epoch.filter(|_| change.releases) {
        claims::release(tx, epoch).await?;
    }
    Ok(())
}

async fn write_ending(tx: &mut Tx, id: MatchId, ending: &Ending) -> sqlx::Result<()> {
    let ended = sql("UPDATE matches SET status = 'finished', ended_at = ?, end_reason = ?,")
        .push("moves = ?, wake_at = NULL WHERE id = ? AND status <> 'finished'")
        .bind(ending.at)
        .bind(ending.reason.name())
        .bind(ending.moves)
        .bind(id)
        .execute(&mut *tx)
        .await?;
    // The log's key rules a second ending out already. Records are worth a second guard.
    if ended.rows != 1 {
        return Err(sqlx::Error::RowNotFound);
    }
    for (seat, ended) in ending.seats.iter().enumerate() {
        sql("UPDATE match_seats SET outcome = ?, points = ?, resigned = ?, staked = FALSE")
            .push("WHERE match_id = ? AND seat = ?")
            .bind(ended.outcome)
            .bind(ended.points)
            .bind(ended.resigned)
            .bind(id)
            .bind(seat)
            .execute(&mut *tx)
            .await?;
    }
    for trade in &ending.trades {
        cards::settle(tx, trade).await?;
    }
    Ok(())
}
