//! The list of background jobs.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{clean_up, matchmaker, push, reviewer, statistics, tournaments};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::platform::limits::Limits;
use crate::platform::push::PushClient;
use crate::services::tournaments::Director;
use crate::store::activity::Activity;
use crate::store::play_time::PlayTime;

/// These only hurry their jobs, which also look into the database by themselves.
#[derive(Default)]
pub struct JobSignals {
    pub new_ticket: Arc<Notify>,
    pub new_review: Arc<Notify>,
}

pub struct BackgroundJobs {
    pub db: Db,
    pub hub: Arc<dyn Hub>,
    pub activity: Arc<Activity>,
    pub play_time: Arc<PlayTime>,
    pub limits: Arc<Limits>,
    pub push: Arc<PushClient>,
    pub director: Arc<Director>,
    /// For encryption, TLS and long lists, which must stay off the thread that serves the matches.
    pub request_threads: Handle,
    /// A guest who stays away this long is deleted.
    pub guest_lifetime: Duration,
    pub stopping: CancellationToken,
}

impl BackgroundJobs {
    /// Each has a task of its own, so that a long one holds no other up.
    pub fn start(self) -> JobSignals {
        let signals = JobSignals::default();
        let (db, hub) = (|| self.db.clone(), || self.hub.clone());
        self.spawn(matchmaker::run(db(), hub(), signals.new_ticket.clone()));
        self.spawn(reviewer::run(db(), hub(), signals.new_review.clone()));
        self.spawn(clean_up::run(db(), hub(), self.guest_lifetime));
        self.spawn(statistics::digest_loop(db(), hub(), self.activity.clone()));
        self.spawn(statistics::online_loop(db(), hub()));
        self.spawn_on_request_threads(push::run(db(), hub(), self.push.clone()));
        self.spawn_on_request_threads(tournaments::run(self.director.clone()));
        tokio::spawn(self.flush_loop());
        signals
    }

    fn spawn(&self, job: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(job));
    }

    fn spawn_on_request_threads(&self, job: impl Future<Output = ()> + Send + 'static) {
        self.request_threads.spawn(self.stopping.clone().run_until_cancelled_owned(job));
    }

    /// It stops only between its steps, as a flush that is cut short would lose what it holds.
    async fn flush_loop(self) {
        let mut often = tokio::time::interval(Duration::from_secs(2));
        let mut each_minute = tokio::time::interval(Duration::from_secs(60));
        loop {
            tokio::select! {
                () = self.stopping.cancelled() => return,
                _ = often.tick() => {
                    self.activity.flush(&self.db).await;
                    self.play_time.flush(&self.db).await;
                }
                _ = each_minute.tick() => self.limits.forget_idle(),
            }
        }
    }
}
