//! Storing the updates of many matches in one transaction.

use std::collections::BTreeSet;

use match_core::{Attendance, Entry, Status};
use serde_json::json;

use super::seats::{self, SeatingError};
use super::update::MatchUpdate;
use super::{claims, create, endings};
use crate::base::ids::MatchId;
use crate::base::problem::Problem;
use crate::platform::db::{self, Db, Param, Sql, Tx, sql};
use crate::store::{cards, leavers, tickets};

/// Each number of rows is a prepared statement of its own, and only so many are cached.
const ENTRIES_PER_INSERT: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The database turned a statement down, so nothing was stored. One match may be to blame.
    #[error("refused: {0}")]
    Refused(sqlx::Error),
    /// The database was out of reach. The updates may or may not be stored.
    #[error("outcome unknown: {0}")]
    Unknown(sqlx::Error),
    /// This match's update would seat someone who cannot sit down, or its claim has gone, so
    /// nothing was stored.
    #[error("declined: {1}")]
    Declined(MatchId, Problem),
}

impl WriteError {
    /// Whether the database is to blame, and not the updates.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused(error) => db::is_temporary(error),
            Self::Unknown(_) => true,
            Self::Declined(..) => false,
        }
    }
}

/// For a statement before the commit.
impl From<sqlx::Error> for WriteError {
    fn from(error: sqlx::Error) -> Self {
        if error.as_database_error().is_none() && db::is_temporary(&error) {
            Self::Unknown(error)
        } else {
            Self::Refused(error)
        }
    }
}

/// Stores all of `updates` or none.
pub async fn commit(db: &Db, updates: &[(MatchId, &MatchUpdate)]) -> Result<(), WriteError> {
    let entries: Vec<(MatchId, &Entry)> = updates
        .iter()
        .flat_map(|&(id, update)| update.change.entries.iter().map(move |entry| (id, entry)))
        .collect();
    let are_plain = updates.iter().all(|(_, update)| update.is_plain() && update.epoch.is_none());
    if are_plain && (1..=ENTRIES_PER_INSERT).contains(&entries.len()) {
        // One statement commits by itself, which saves two round trips.
        return Ok(insert_entries(&entries).execute(db).await.map(drop)?);
    }
    let mut tx = db.begin().await.map_err(WriteError::Unknown)?;
    write(&mut tx, updates, &entries).await?;
    tx.commit().await.map_err(WriteError::Unknown)
}

pub(super) async fn write(
    tx: &mut Tx,
    updates: &[(MatchId, &MatchUpdate)],
    entries: &[(MatchId, &Entry)],
) -> Result<(), WriteError> {
    if let Some(lost) = claims::first_lost(tx, updates).await? {
        return Err(WriteError::Declined(lost, Problem::unavailable()));
    }
    // Everyone locks users in the same order, so that no two transactions deadlock.
    let card_holders = updates.iter().flat_map(|(_, update)| update.change.card_holders());
    for user in card_holders.collect::<BTreeSet<_>>() {
        cards::lock(tx, user).await?;
    }
    for chunk in entries.chunks(ENTRIES_PER_INSERT) {
        insert_entries(chunk).execute(&mut *tx).await?;
    }
    for &(id, update) in updates.iter().filter(|(_, update)| !update.is_plain()) {
        write_consequences(tx, id, update).await.map_err(|error| match error {
            SeatingError::Database(error) => error.into(),
            SeatingError::Declined(problem) => WriteError::Declined(id, problem),
        })?;
    }
    let ended = updates.iter().filter_map(|&(id, it)| Some((id, it.change.ending.as_deref()?)));
    endings::write_standings(tx, &ended.collect::<Vec<_>>()).await?;
    Ok(())
}

fn insert_entries(entries: &[(MatchId, &Entry)]) -> Sql {
    sql("INSERT INTO match_entries")
        .push("(match_id, number, made_at, made_by, seat, kind, detail, command_key)")
        .values(entries.iter().map(|&(id, entry)| entry_row(id, entry)))
}

fn entry_row(id: MatchId, entry: &Entry) -> [Param; 8] {
    [
        id.into(),
        entry.number.into(),
        entry.at.into(),
        <&str>::from(entry.by).into(),
        entry.event.seat().into(),
        entry.event.kind().into(),
        entry.event.detail().into(),
        entry.key.map(|key| key.0).into(),
    ]
}

/// Writes what follows from the entries.
async fn write_consequences(
    tx: &mut Tx,
    id: MatchId,
    update: &MatchUpdate,
) -> Result<(), SeatingError> {
    for seat_change in &update.change.seats {
        seats::update(tx, id, seat_change).await?;
    }
    if let Some((_, first)) = update.change.start {
        sql("UPDATE match_seats SET moved_first = TRUE WHERE match_id = ? AND seat = ?")
            .bind(id)
            .bind(first)
            .execute(&mut *tx)
            .await?;
    }
    if update.change.status.is_some() || update.alarm.is_some() {
        let alarm = update.alarm.as_ref();
        let last_seen = alarm
            .and_then(|alarm| alarm.last_seen.as_ref())
            .map(|times| json!(times.iter().map(|at| at.0).collect::<Vec<_>>()).to_string());
        sql("UPDATE matches SET status = COALESCE(?, status)")
            .bind(update.change.status.map(Status::name))
            .push_some(", started_at = ?", update.change.start.map(|(at, _)| at))
            .push_some(", wake_at = ?", alarm.map(|alarm| alarm.wake_at))
            .push_some(", clock_reset_at = ?", alarm.map(|alarm| alarm.clock_reset_at))
            .push_some(", last_seen = ?", last_seen)
            .push("WHERE id = ?")
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    if let Some(user) = update.change.left_queue_match {
        tickets::release(tx, user, id).await?;
        leavers::note(tx, user, Attendance::Left).await?;
    }
    if let Some(ending) = &update.change.ending {
        endings::write(tx, id, ending).await?;
    }
    if let Some(next_match) = &update.change.next_match {
        create::insert(tx, next_match, None).await?;
    }
    if let Some(audit_entry) = &update.audit_entry {
        audit_entry.clone().in_match(id).store(&mut *tx).await?;
    }
    if let Some(epoch) = update.epoch.filter(|_| update.releases_claim) {
        claims::release(tx, epoch).await?;
    }
    Ok(())
}
