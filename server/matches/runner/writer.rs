//! The one writer, which commits the changes of all matches in groups.

use std::sync::Arc;
use std::time::Duration;

use metrics::{counter, histogram};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::uptime::Uptime;
use crate::db::Db;
use crate::limits::Overload;
use crate::matches::machine::Change;
use crate::matches::store::{self, Failure, MatchId};
use crate::monitoring;
use crate::problem::Problem;
use crate::timestamp::Timestamp;

/// Without a pause a busy server would commit, and wait for the disk, every few rows. A crowd of
/// matches gets a longer one, which nobody notices, and a few get their answers sooner.
const PAUSE_PER_MATCH: Duration = Duration::from_micros(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(30);
const LARGEST_GROUP: usize = 1024;

/// Where groups go. Tests put faults between the writer and the database here.
pub trait Destination: Send + Sync + 'static {
    fn commit(
        &self,
        changes: &[(MatchId, &Change)],
    ) -> impl Future<Output = Result<(), Failure>> + Send;
}

impl Destination for Db {
    async fn commit(&self, changes: &[(MatchId, &Change)]) -> Result<(), Failure> {
        store::commit(self, changes).await
    }
}

pub enum Unstored {
    /// The change is not known to be stored. It may be all the same; only the log can tell.
    Unconfirmed,
    /// It is not stored, for a reason that its asker should hear.
    Declined(Problem),
}

/// What the writer learns of the server's state, and tells of it.
pub struct Gauges {
    /// One task for each match in memory.
    pub hosts: TaskTracker,
    pub uptime: Arc<Uptime>,
    pub overload: Arc<Overload>,
}

pub struct Writer(mpsc::Sender<Job>);

struct Job {
    id: MatchId,
    change: Change,
    asked_at: Instant,
    /// Dropped if the commit fails.
    stored: oneshot::Sender<Result<(), Unstored>>,
}

impl Writer {
    pub fn start(destination: impl Destination, gauges: Gauges) -> Self {
        let (sender, jobs) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(write_groups(destination, jobs, gauges));
        Self(sender)
    }

    /// Returns once `change` is durable.
    pub async fn store(&self, id: MatchId, change: Change) -> Result<(), Unstored> {
        let (stored, confirmation) = oneshot::channel();
        let job = Job { id, change, asked_at: Instant::now(), stored };
        self.0.send(job).await.map_err(|_| Unstored::Unconfirmed)?;
        confirmation.await.unwrap_or(Err(Unstored::Unconfirmed))
    }
}

async fn write_groups(
    destination: impl Destination,
    mut jobs: mpsc::Receiver<Job>,
    gauges: Gauges,
) {
    let Gauges { hosts, uptime, overload } = gauges;
    let mut earliest = Instant::now();
    while let Some(first) = jobs.recv().await {
        if Instant::now() < earliest {
            tokio::time::sleep_until(earliest).await;
        }
        let pause = PAUSE_PER_MATCH * hosts.len() as u32;
        earliest = Instant::now() + pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        let asked_at = first.asked_at;
        let mut group = vec![first];
        group.extend(std::iter::from_fn(|| jobs.try_recv().ok()).take(LARGEST_GROUP - 1));
        // So that one bad row fails only its own match.
        for job in write_group(&destination, group, &uptime).await {
            write_group(&destination, vec![job], &uptime).await;
        }
        overload.note_group(asked_at.into_std(), Instant::now().into_std());
    }
}

/// Gives back the jobs that deserve a try of their own.
async fn write_group(
    destination: &impl Destination,
    mut group: Vec<Job>,
    uptime: &Uptime,
) -> Vec<Job> {
    while !group.is_empty() {
        let changes: Vec<_> = group.iter().map(|job| (job.id, &job.change)).collect();
        let began = Instant::now();
        match destination.commit(&changes).await {
            Ok(()) => {
                count_commit(&changes, began.elapsed());
                for job in group.drain(..) {
                    let _ = job.stored.send(Ok(()));
                }
            }
            // It is no fault, and the rest go on as a group.
            Err(Failure::Declined(id, problem)) => {
                for job in group.extract_if(.., |job| job.id == id) {
                    let _ = job.stored.send(Err(Unstored::Declined(problem.clone())));
                }
            }
            Err(Failure::Refused(_)) if group.len() > 1 => break,
            Err(failure) => {
                let (matches, first_row) = (group.len(), group[0].id.0);
                tracing::error!(%failure, matches, first_row, "a commit failed");
                counter!(monitoring::FAILED_COMMITS).increment(1);
                // A full disk still answers reads, so the sweep would not notice it.
                if failure.is_outage() {
                    uptime.fail(Timestamp::now());
                }
                group.clear();
            }
        }
    }
    group
}

fn count_commit(changes: &[(MatchId, &Change)], took: Duration) {
    histogram!(monitoring::COMMIT_SECONDS).record(took);
    let entries: usize = changes.iter().map(|(_, change)| change.entries.len()).sum();
    counter!(monitoring::ENTRIES).increment(entries as u64);
    for ending in changes.iter().filter_map(|(_, change)| change.ending.as_ref()) {
        counter!(monitoring::MATCHES_ENDED, "reason" => ending.reason.name()).increment(1);
    }
}
