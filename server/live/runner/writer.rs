//! The one writer, which commits the updates of all matches in groups.

use std::sync::Arc;
use std::time::Duration;

use metrics::{counter, histogram};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::groups::{self, Groups, Queue};
use super::uptime::Uptime;
use crate::base::ids::MatchId;
use crate::base::problem::Problem;
use crate::base::{metric_names, time};
use crate::platform::limits::Overload;
use crate::store::matches::{MatchLog, MatchUpdate, WriteError};

/// Where groups go. Tests put faults between the writer and the database here.
pub trait CommitTarget: Send + Sync + 'static {
    fn commit(
        &self,
        updates: &[(MatchId, &MatchUpdate)],
    ) -> impl Future<Output = Result<(), WriteError>> + Send;
}

impl CommitTarget for Arc<MatchLog> {
    async fn commit(&self, updates: &[(MatchId, &MatchUpdate)]) -> Result<(), WriteError> {
        MatchLog::commit(self, updates).await
    }
}

pub enum CommitError {
    /// The update is not known to be stored. It may be all the same; only the log can tell.
    Unconfirmed,
    /// It is not stored, for a reason that its asker should hear.
    Declined(Problem),
}

/// What the writer learns of the server's state, and tells of it.
pub struct LoadSignals {
    /// One task for each match in memory.
    pub tasks: TaskTracker,
    pub uptime: Arc<Uptime>,
    pub overload: Arc<Overload>,
}

pub struct Writer(Queue<Job>);

struct Job {
    id: MatchId,
    update: MatchUpdate,
    asked_at: Instant,
    stored: oneshot::Sender<Result<(), CommitError>>,
}

impl Writer {
    /// It has a thread of its own, or each of its statements would wait behind all the sockets.
    pub fn start(
        target: impl CommitTarget,
        log: Arc<MatchLog>,
        signals: LoadSignals,
    ) -> std::io::Result<Self> {
        let (queue, jobs) = groups::queue();
        let committer = Committer { target, log, signals, home: Handle::current() };
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let thread = std::thread::Builder::new().name("writer".to_owned());
        thread.spawn(move || runtime.block_on(committer.run(jobs)))?;
        Ok(Self(queue))
    }

    /// Returns once `update` is durable.
    pub async fn store(&self, id: MatchId, update: MatchUpdate) -> Result<(), CommitError> {
        let (stored, confirmation) = oneshot::channel();
        let job = Job { id, update, asked_at: Instant::now(), stored };
        self.0.push(job).await.map_err(|_| CommitError::Unconfirmed)?;
        confirmation.await.unwrap_or(Err(CommitError::Unconfirmed))
    }
}

/// What the writer's thread works with.
struct Committer<D> {
    target: D,
    log: Arc<MatchLog>,
    signals: LoadSignals,
    /// The runtime that runs the matches.
    home: Handle,
}

impl<D: CommitTarget> Committer<D> {
    async fn run(self, mut jobs: Groups<Job>) {
        let matches = || self.signals.tasks.len();
        let mut earliest = Instant::now();
        while let Some(group) = jobs.next(earliest, groups::largest(matches())).await {
            earliest = Instant::now() + groups::pause(group.len());
            // So that one bad row fails only its own match.
            for job in self.write(group).await {
                self.write(vec![job]).await;
            }
            if let Err(error) = self.log.tidy(std::time::Instant::now()).await {
                tracing::warn!(%error, "cannot tidy the journal");
            }
        }
    }

    /// Gives back the jobs that deserve a try of their own.
    async fn write(&self, mut group: Vec<Job>) -> Vec<Job> {
        while !group.is_empty() {
            let updates: Vec<_> = group.iter().map(|job| (job.id, &job.update)).collect();
            let began = Instant::now();
            match self.target.commit(&updates).await {
                Ok(()) => {
                    count_commit(&updates, began.elapsed());
                    self.answer(std::mem::take(&mut group), true);
                }
                // It is no fault, and the rest go on as a group.
                Err(WriteError::Declined(id, problem)) => {
                    for job in group.extract_if(.., |job| job.id == id) {
                        let _ = job.stored.send(Err(CommitError::Declined(problem.clone())));
                    }
                }
                Err(WriteError::Refused(_)) if group.len() > 1 => break,
                Err(failure) => {
                    let (matches, first_row) = (group.len(), group[0].id.0);
                    tracing::error!(%failure, matches, first_row, "a commit failed");
                    counter!(metric_names::FAILED_COMMITS).increment(1);
                    // A full disk still answers reads, so the sweep would not notice it.
                    if failure.is_outage() {
                        self.signals.uptime.fail(time::now());
                    }
                    self.answer(std::mem::take(&mut group), false);
                }
            }
        }
        group
    }

    /// In one task, so that the matches' thread is woken once and not for each job.
    fn answer(&self, group: Vec<Job>, is_stored: bool) {
        let (overload, asked_at) = (self.signals.overload.clone(), group[0].asked_at);
        self.home.spawn(async move {
            for job in group {
                let _ = job.stored.send(is_stored.then_some(()).ok_or(CommitError::Unconfirmed));
            }
            // The wait ends when the matches have had their turn, so a busy thread counts too.
            tokio::task::yield_now().await;
            overload.note_group(asked_at.into_std(), Instant::now().into_std());
        });
    }
}

fn count_commit(updates: &[(MatchId, &MatchUpdate)], took: Duration) {
    histogram!(metric_names::COMMIT_SECONDS).record(took);
    let entries: usize = updates.iter().map(|(_, update)| update.change.entries.len()).sum();
    counter!(metric_names::ENTRIES).increment(entries as u64);
    for ending in updates.iter().filter_map(|(_, update)| update.change.ending.as_ref()) {
        counter!(metric_names::MATCHES_ENDED, "reason" => ending.reason.name()).increment(1);
    }
}
