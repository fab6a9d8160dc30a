//! When each user was active, to the quarter of an hour. It is noted in memory and stored in
//! batches, so that no request waits for it.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::base::ids::UserId;
use crate::base::time::{self, QUARTER, Timestamp};
use crate::platform::db::{self, Db, sql};

const ROWS_AT_ONCE: usize = 100;
/// While the database is away, at most this many rows wait for it.
const MAX_UNSAVED: usize = 1_000_000;

#[derive(Default)]
pub struct Activity(Mutex<Notes>);

#[derive(Default)]
struct Notes {
    quarter: Timestamp,
    seen_this_quarter: HashSet<UserId>,
    unsaved: Vec<(UserId, Timestamp)>,
}

impl Activity {
    pub fn note(&self, user: UserId) {
        let quarter = time::now().floor(QUARTER);
        let mut notes = self.0.lock();
        if notes.quarter != quarter {
            notes.quarter = quarter;
            notes.seen_this_quarter = HashSet::new();
        }
        if notes.seen_this_quarter.insert(user) && notes.unsaved.len() < MAX_UNSAVED {
            notes.unsaved.push((user, quarter));
        }
    }

    pub fn oldest_unsaved(&self) -> Option<Timestamp> {
        self.0.lock().unsaved.iter().map(|&(_, quarter)| quarter).min()
    }

    pub async fn flush(&self, db: &Db) {
        let mut unsaved = std::mem::take(&mut self.0.lock().unsaved);
        while !unsaved.is_empty() {
            let rest = unsaved.len().saturating_sub(ROWS_AT_ONCE);
            let stored = sql("INSERT INTO user_activity (user_id, quarter_at)")
                .values(unsaved[rest..].iter().map(|&(user, at)| [user.into(), at.into()]))
                .keep_on_conflict("user_id")
                .execute(db)
                .await;
            match stored {
                Err(error) if db::is_temporary(&error) => {
                    self.0.lock().unsaved.append(&mut unsaved);
                    return;
                }
                Err(error) => tracing::warn!(%error, "cannot store when users were active"),
                Ok(_) => {}
            }
            unsaved.truncate(rest);
        }
    }
}
