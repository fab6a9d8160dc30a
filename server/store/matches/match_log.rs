//! How one server stores and loads the matches that it runs. Moves go to its journal, and are folded
//! into their match's log when that ends or leaves memory, or when they grow old.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::load::{self, LoadError, StoredMatch};
use super::log::journal::{self, JournalId};
use super::log::{Run, packed};
use super::tails::Tails;
use super::update::MatchUpdate;
use super::write_error::WriteError;
use super::{claims, consequences};
use crate::base::ids::{MatchId, NodeId};
use crate::base::problem::Problem;
use crate::base::random;
use crate::platform::db::{self, Db, Tx};

/// No entry stays in the journal much longer. That bounds what a restart or a takeover must read.
pub(super) const OLDEST: Duration = Duration::from_secs(30);
pub(super) const TIDY_EVERY: Duration = Duration::from_secs(1);
/// Moves wait meanwhile, so a crowd of old tails is folded in several turns.
pub(super) const FOLDED_AT_ONCE: usize = 64;

pub struct MatchLog {
    /// For loading.
    readers: Db,
    /// For the writer alone.
    db: Db,
    writer: NodeId,
    is_node: bool,
    /// It is held through each transaction.
    journal: tokio::sync::Mutex<OpenJournal>,
    /// Apart from the journal, so that loading a match and storing others never wait for each other.
    tails: Mutex<Tails>,
    /// Whether a failure has left it unknown what the journal holds.
    is_in_doubt: AtomicBool,
}

struct OpenJournal {
    id: JournalId,
    next_row: i64,
    /// The rows before this one have been deleted.
    first_row: i64,
    tidy_at: Instant,
}

impl OpenJournal {
    fn new(id: JournalId) -> Self {
        Self { id, next_row: 1, first_row: 1, tidy_at: Instant::now() + TIDY_EVERY }
    }
}

impl MatchLog {
    /// First folds what an earlier server left in its journal. `node` is `None` for a sole server.
    pub async fn open(readers: Db, db: Db, node: Option<NodeId>) -> sqlx::Result<Self> {
        let writer = node.unwrap_or_else(|| NodeId(random::row_id()));
        let mut tx = readers.begin().await?;
        journal::close_abandoned(&mut tx).await?;
        let journal = OpenJournal::new(journal::open(&mut tx, writer).await?).into();
        tx.commit().await?;
        let (tails, is_in_doubt) = Default::default();
        Ok(Self { readers, db, writer, is_node: node.is_some(), journal, tails, is_in_doubt })
    }

    /// The match with all that was stored of it. A commit whose answer was lost has by then either
    /// landed or been ruled out.
    pub async fn load(&self, public_id: &str) -> Result<StoredMatch, LoadError> {
        let stored = self.load_through(&self.readers, public_id).await?;
        if !self.is_node {
            // Nobody else can write to it, so its first commit need not ask where its log ends.
            let last_number = stored.log.entries.last().map_or(0, |entry| entry.number);
            self.tails.lock().note_loaded(stored.id, last_number + 1, Instant::now());
        }
        Ok(stored)
    }

    /// The same for someone who will not run the match. `None` if another node does, since its
    /// latest entries are then known only there.
    pub async fn peek(&self, db: &Db, public_id: &str) -> Result<Option<StoredMatch>, LoadError> {
        if self.is_node && claims::is_anothers(db, public_id, self.writer).await? {
            return Ok(None);
        }
        self.load_through(db, public_id).await.map(Some)
    }

    /// Stores all of `updates` or none. No match may have two.
    pub async fn commit(&self, updates: &[(MatchId, &MatchUpdate)]) -> Result<(), WriteError> {
        let mut journal = self.journal.lock().await;
        let mut written = self.commit_to(&mut journal, updates).await;
        if matches!(written, Err(WriteError::Refused(_))) && self.is_in_doubt.load(SeqCst) {
            // The journal was found closed, and the second try opens another.
            written = self.commit_to(&mut journal, updates).await;
        }
        if matches!(written, Err(WriteError::Unknown(_))) {
            self.is_in_doubt.store(true, SeqCst);
        }
        written
    }

    /// If it is time, folds the tails that have grown old, and deletes the rows that nothing needs.
    pub async fn tidy(&self, now: Instant) -> sqlx::Result<()> {
        let mut journal = self.journal.lock().await;
        if now < journal.tidy_at || self.is_in_doubt.load(SeqCst) {
            return Ok(());
        }
        let too_old = now.checked_sub(OLDEST);
        let old = too_old.map(|time| self.tails.lock().older_than(time, FOLDED_AT_ONCE));
        let old = old.unwrap_or_default();
        let first_row = self.tails.lock().first_row_after(&old).unwrap_or(journal.next_row);
        if !old.is_empty() || first_row > journal.first_row {
            let fold = async {
                let mut tx = self.db.begin().await?;
                journal::hold(&mut tx, journal.id).await?;
                packed::append(&mut tx, &old).await?;
                journal::delete_before(&mut tx, journal.id, first_row).await?;
                tx.commit().await
            };
            fold.await.inspect_err(|_| self.is_in_doubt.store(true, SeqCst))?;
        }
        old.iter().for_each(|&(id, _)| self.tails.lock().note_folded(id, now));
        journal.first_row = first_row;
        journal.tidy_at = if old.len() == FOLDED_AT_ONCE { now } else { now + TIDY_EVERY };
        Ok(())
    }

    async fn load_through(&self, db: &Db, public_id: &str) -> Result<StoredMatch, LoadError> {
        if self.is_in_doubt.load(SeqCst) {
            self.reopen_if_in_doubt(&self.readers, &mut *self.journal.lock().await).await?;
        }
        load::load_with_tail(db, public_id, |id| self.tails.lock().of(id)).await
    }

    /// Closing the journal settles what it holds. Another is then opened.
    async fn reopen_if_in_doubt(&self, db: &Db, journal: &mut OpenJournal) -> sqlx::Result<()> {
        if !self.is_in_doubt.load(SeqCst) {
            return Ok(());
        }
        let mut tx = db.begin().await?;
        // A node's matches are fenced by their claims. A sole server has none, and only another
        // server can have closed its journal.
        if !journal::close_those_of(&mut tx, self.writer).await? && !self.is_node {
            return Err(std::io::Error::other("another server has taken the journal over").into());
        }
        let id = journal::open(&mut tx, self.writer).await?;
        tx.commit().await?;
        (*journal, *self.tails.lock()) = (OpenJournal::new(id), Tails::default());
        self.is_in_doubt.store(false, SeqCst);
        Ok(())
    }

    async fn commit_to(
        &self,
        journal: &mut OpenJournal,
        updates: &[(MatchId, &MatchUpdate)],
    ) -> Result<(), WriteError> {
        self.reopen_if_in_doubt(&self.db, journal).await.map_err(WriteError::Unknown)?;
        self.write(journal, updates).await?;
        let (mut tails, now) = (self.tails.lock(), Instant::now());
        for &(id, update) in updates {
            tails.note_stored(id, update, journal.next_row, now);
        }
        journal.next_row += 1;
        Ok(())
    }

    async fn write(
        &self,
        journal: &OpenJournal,
        updates: &[(MatchId, &MatchUpdate)],
    ) -> Result<(), WriteError> {
        let unchecked = check_against_tails(&self.tails.lock(), updates)?;
        let (row, folded) = pack(&self.tails.lock(), updates);
        let is_plain = updates.iter().all(|(_, update)| update.is_plain());
        if is_plain && !self.is_node && unchecked.is_empty() && folded.is_empty() {
            // One statement commits by itself, which saves two round trips.
            let appended = journal::append((&self.db).into(), journal.id, journal.next_row, row);
            return Ok(appended.await.inspect_err(|error| self.note_if_closed(error))?);
        }

        let mut tx = self.db.begin().await.map_err(WriteError::Unknown)?;
        // Whoever retires a node locks in this order too: the claims, the journal, the matches.
        if let Some(lost) = claims::first_lost(&mut tx, updates).await? {
            return Err(WriteError::Declined(lost, Problem::unavailable()));
        }
        let is_open = if row.is_empty() {
            journal::hold(&mut tx, journal.id).await
        } else {
            journal::append((&mut tx).into(), journal.id, journal.next_row, row).await
        };
        is_open.inspect_err(|error| self.note_if_closed(error))?;
        check_against_logs(&mut tx, &unchecked).await?;
        consequences::write(&mut tx, updates).await?;
        packed::append(&mut tx, &folded).await?;
        tx.commit().await.map_err(WriteError::Unknown)
    }

    /// For an error from the journal's own tables. A node's journal is closed with its lease.
    fn note_if_closed(&self, error: &sqlx::Error) {
        self.is_in_doubt.fetch_or(db::is_missing_row(error), SeqCst);
    }
}

/// Gives the updates whose logs must still be looked up.
fn check_against_tails<'a>(
    tails: &Tails,
    updates: &[(MatchId, &'a MatchUpdate)],
) -> Result<Vec<(MatchId, &'a MatchUpdate)>, WriteError> {
    let mut unchecked = Vec::new();
    for &(id, update) in updates {
        let next_number = tails.next_number(id, update);
        if next_number.is_some_and(|next| !update.begins_at(next)) {
            return Err(WriteError::Declined(id, Problem::unavailable()));
        }
        if next_number.is_none() {
            unchecked.push((id, update));
        }
    }
    Ok(unchecked)
}

/// Stops a copy of a match that is behind from forking its log.
async fn check_against_logs(
    tx: &mut Tx,
    updates: &[(MatchId, &MatchUpdate)],
) -> Result<(), WriteError> {
    let adding = updates.iter().filter(|(_, update)| !update.change.entries.is_empty());
    let ids: Vec<MatchId> = adding.clone().map(|&(id, _)| id).collect();
    let last_numbers = packed::last_numbers(tx, &ids).await?;
    for &(id, update) in adding {
        if !last_numbers.get(&id).is_some_and(|last| update.begins_at(last + 1)) {
            return Err(WriteError::Declined(id, Problem::unavailable()));
        }
    }
    Ok(())
}

/// The journal's new row, and the runs that go straight into their logs.
fn pack(tails: &Tails, updates: &[(MatchId, &MatchUpdate)]) -> (Vec<u8>, Vec<(MatchId, Run)>) {
    let (mut row, mut folded) = (Vec::new(), Vec::new());
    for &(id, update) in updates {
        if update.folds_log() {
            folded.extend(tails.to_fold(id, update).map(|run| (id, run)));
        } else if let Some(run) = Run::of(&update.change.entries) {
            run.add_to_journal_row(id, &mut row);
        }
    }
    (row, folded)
}
