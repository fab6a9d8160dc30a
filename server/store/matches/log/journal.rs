//! The journal's tables. Each server appends to a journal of its own, a row for each commit.
//!
//! A journal is open while it has a row in `journals`. Closing it folds its entries into their
//! matches' logs and deletes that row. Every write names the row, so a writer that is late or stale
//! can add nothing afterwards.

use std::collections::BTreeMap;

use match_core::Entry;

use super::packed;
use super::packing::{self, Run};
use crate::base::ids::{MatchId, NodeId};
use crate::base::random;
use crate::platform::db::{DbOrTx, Tx, sql};

#[derive(Clone, Copy)]
pub struct JournalId(i64);

pub async fn open(tx: &mut Tx, writer: NodeId) -> sqlx::Result<JournalId> {
    let id = random::row_id();
    sql("INSERT INTO journals (id, writer) VALUES (?, ?)")
        .bind(id)
        .bind(writer)
        .execute(tx)
        .await?;
    Ok(JournalId(id))
}

/// It fails once the journal is closed.
pub async fn append(
    on: DbOrTx<'_>,
    journal: JournalId,
    number: i64,
    row: Vec<u8>,
) -> sqlx::Result<()> {
    let insert = sql("INSERT INTO journal_rows (journal_id, number, packed) VALUES (?, ?, ?)");
    insert.bind(journal.0).bind(number).bind(row).execute(on).await.map(drop)
}

/// Keeps the journal open until `tx` ends. It fails if the journal is closed already.
pub async fn hold(tx: &mut Tx, journal: JournalId) -> sqlx::Result<()> {
    let lock = sql("SELECT id FROM journals WHERE id = ?").bind(journal.0).for_update();
    lock.number(tx).await.map(drop)
}

pub async fn delete_before(tx: &mut Tx, journal: JournalId, number: i64) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM journal_rows WHERE journal_id = ? AND number < ?");
    delete.bind(journal.0).bind(number).execute(tx).await.map(drop)
}

/// It waits for the writer's commits that are under way. False if it had no journal open.
pub async fn close_those_of(tx: &mut Tx, writer: NodeId) -> sqlx::Result<bool> {
    // They are locked by id, or MySQL would wait for every other writer's too.
    let theirs = sql("SELECT id FROM journals WHERE writer = ?").bind(writer);
    let mut closed_any = false;
    for id in theirs.column(&mut *tx).await? {
        closed_any |= close(tx, JournalId(id)).await?;
    }
    Ok(closed_any)
}

/// Closes the journals that no node has: those of a server that ran alone, or from an import.
pub async fn close_abandoned(tx: &mut Tx) -> sqlx::Result<()> {
    let abandoned =
        sql("SELECT id FROM journals WHERE writer NOT IN (SELECT id FROM nodes) ORDER BY id");
    for id in abandoned.column(&mut *tx).await? {
        close(tx, JournalId(id)).await?;
    }
    Ok(())
}

async fn close(tx: &mut Tx, journal: JournalId) -> sqlx::Result<bool> {
    match hold(tx, journal).await {
        Err(sqlx::Error::RowNotFound) => return Ok(false),
        held => held?,
    }
    let rows = sql("SELECT packed FROM journal_rows WHERE journal_id = ? ORDER BY number");
    let entries = by_match(&rows.bind(journal.0).column(&mut *tx).await?)?;
    let ids: Vec<MatchId> = entries.keys().copied().collect();
    let last_numbers = packed::last_numbers(tx, &ids).await?;
    let mut runs = Vec::new();
    for (id, mut entries) in entries {
        // The earlier ones were folded while the journal was open.
        entries.retain(|entry| last_numbers.get(&id).is_some_and(|&last| entry.number > last));
        // A gap would be damage, which then takes down this match alone.
        let consecutive = entries.chunk_by(|entry, next| entry.number + 1 == next.number);
        runs.extend(consecutive.filter_map(Run::of).map(|run| (id, run)));
    }
    packed::append(tx, &runs).await?;
    sql("DELETE FROM journals WHERE id = ?").bind(journal.0).execute(tx).await?;
    Ok(true)
}

/// A row that cannot be read stops the closing, since to skip it would lose acknowledged moves.
fn by_match(rows: &[Vec<u8>]) -> sqlx::Result<BTreeMap<MatchId, Vec<Entry>>> {
    let mut by_match = BTreeMap::<MatchId, Vec<Entry>>::new();
    for row in rows {
        let runs = packing::unpack_journal_row(row);
        let damaged =
            |cause| sqlx::Error::Decode(format!("the journal is damaged: {cause}").into());
        for (id, entries) in runs.map_err(damaged)? {
            by_match.entry(id).or_default().extend(entries);
        }
    }
    Ok(by_match)
}
