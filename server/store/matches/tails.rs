//! What an open journal holds for each match. It is kept in memory too, so that a fold reads nothing.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use super::log::Run;
use super::update::MatchUpdate;
use crate::base::ids::{Epoch, MatchId};

/// Only the matches that were written lately have one.
#[derive(Default)]
pub struct Tails(HashMap<MatchId, Tail>);

/// The entries of one match that are in the journal and not yet in its log. There may be none.
struct Tail {
    run: Run,
    /// The claim under which the match was last written.
    epoch: Option<Epoch>,
    /// The journal's row with the first of them, and when that was written.
    first_row: i64,
    since: Instant,
}

impl Tails {
    pub fn of(&self, id: MatchId) -> Option<Run> {
        self.0.get(&id).map(|tail| tail.run.clone())
    }

    /// The number that the update's first entry must have. `None` if only the database knows.
    pub fn next_number(&self, id: MatchId, update: &MatchUpdate) -> Option<u32> {
        self.before(id, update).map(|tail| tail.run.next_number())
    }

    /// The match's tail with the update's entries after it, unless that is nothing.
    pub fn to_fold(&self, id: MatchId, update: &MatchUpdate) -> Option<Run> {
        match self.before(id, update).filter(|tail| !tail.run.is_empty()) {
            Some(tail) => {
                let mut run = tail.run.clone();
                run.extend(&update.change.entries);
                Some(run)
            }
            None => Run::of(&update.change.entries),
        }
    }

    pub fn note_loaded(&mut self, id: MatchId, next_number: u32, now: Instant) {
        let run = Run::starting_at(next_number);
        self.0.entry(id).or_insert(Tail { run, epoch: None, first_row: 0, since: now });
    }

    /// `update` has been stored, by the commit that had or would have had this `row`.
    pub fn note_stored(&mut self, id: MatchId, update: &MatchUpdate, row: i64, now: Instant) {
        let entries = &update.change.entries;
        if update.releases_claim {
            self.0.remove(&id);
            return;
        }
        let Some(first) = entries.first().map(|entry| entry.number) else {
            if update.folds_log() {
                self.note_folded(id, now);
            }
            return;
        };
        let new = || Tail {
            run: Run::starting_at(first),
            epoch: update.epoch,
            first_row: row,
            since: now,
        };
        let tail = self.0.entry(id).or_insert_with(new);
        if tail.run.is_empty() || tail.epoch != update.epoch {
            *tail = new();
        }
        tail.run.extend(entries);
        if update.folds_log() {
            self.note_folded(id, now);
        }
    }

    /// A tail from under another claim was folded when that claim ended.
    fn before(&self, id: MatchId, update: &MatchUpdate) -> Option<&Tail> {
        self.0.get(&id).filter(|tail| tail.epoch == update.epoch)
    }

    pub fn note_folded(&mut self, id: MatchId, now: Instant) {
        if let Some(tail) = self.0.get_mut(&id) {
            (tail.run, tail.since) = (Run::starting_at(tail.run.next_number()), now);
        }
    }

    /// Forgets the empty tails from before `time`, and gives some of the others from before it.
    pub fn older_than(&mut self, time: Instant, most: usize) -> Vec<(MatchId, Run)> {
        self.0.retain(|_, tail| !tail.run.is_empty() || tail.since >= time);
        let old = self.0.iter().filter(|(_, tail)| tail.since < time);
        old.take(most).map(|(&id, tail)| (id, tail.run.clone())).collect()
    }

    /// The first row that will still be needed once these are folded.
    pub fn first_row_after(&self, folded: &[(MatchId, Run)]) -> Option<i64> {
        let folded: HashSet<MatchId> = folded.iter().map(|&(id, _)| id).collect();
        let left = self.0.iter().filter(|(id, tail)| !tail.run.is_empty() && !folded.contains(id));
        left.map(|(_, tail)| tail.first_row).min()
    }
}
