//! The task that owns one match: it loads the match, and loads it again whenever the copy in
//! memory can no longer be trusted.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::Runner;
use super::audience::Audience;
use super::live::{Live, Stop};
use crate::matches::Message;
use crate::matches::machine::{Alarm, Change, Match};
use crate::matches::store::{self, LoadError};
use crate::monitoring::{self, Counted};
use crate::problem::Problem;
use crate::timestamp::{HOUR, Timestamp};

const FIRST_BACKOFF: Duration = Duration::from_millis(25);
const LONGEST_BACKOFF: Duration = Duration::from_secs(1);

pub struct Host {
    pub runner: Arc<Runner>,
    pub match_id: Arc<str>,
    pub inbox: mpsc::Receiver<Box<Message>>,
    /// Watchers outlast a reload.
    pub audience: Audience,
    /// The loads and commits that have failed since the last good commit.
    pub failures: u32,
}

pub async fn run(runner: Arc<Runner>, match_id: Arc<str>, inbox: mpsc::Receiver<Box<Message>>) {
    let _counted = Counted::among(monitoring::MATCHES_IN_MEMORY);
    let audience = Audience::new(match_id.clone(), runner.public_url.clone());
    let mut host = Host { runner, match_id, inbox, audience, failures: 0 };
    while !host.runner.stopping.is_cancelled() {
        // A panic, in a game's rules for one, loses only the copy in memory.
        match AssertUnwindSafe(host.load_and_serve()).catch_unwind().await {
            Ok(Ok(Stop::Done)) => return,
            Ok(Ok(Stop::Declined(_))) => continue,
            Ok(Ok(Stop::Distrusted)) => {}
            Ok(Err(LoadError::Database(error))) => tracing::warn!(%error, "cannot load a match"),
            Ok(Err(hopeless)) => return Box::pin(host.give_up(hopeless)).await,
            Err(_) => tracing::error!("a match panicked, and is rebuilt from its log"),
        }
        host.back_off().await;
    }
}

impl Host {
    async fn load_and_serve(&mut self) -> Result<Stop, LoadError> {
        // Boxed, or the match would carry room for its queries for as long as it is in memory.
        let mut live = Box::pin(self.load()).await?;
        Ok(live.serve().await)
    }

    async fn load(&mut self) -> Result<Box<Live<'_>>, LoadError> {
        let db = &self.runner.db;
        if self.failures > 0 {
            store::wait_for_writes(db, &self.match_id).await?;
        }
        let stored = store::load(db, &self.match_id).await?;
        let mut game = Match::new(stored.header, stored.seats);
        for entry in &stored.entries {
            let damaged = |cause| LoadError::Damaged(stored.id, format!("{entry:?}: {cause}"));
            game.apply(entry).map_err(damaged)?;
        }
        game.give_time_back(stored.clock_reset_at.unwrap_or_default());
        if self.failures > 0 {
            game.give_time_back(Timestamp::now());
        }
        Ok(Box::new(Live::new(self, stored.id, game, stored.wake_at)))
    }

    /// Leaves memory, unless a message has just arrived.
    pub fn try_to_leave(&self) -> bool {
        let mut inboxes = self.runner.inboxes.lock();
        self.inbox.is_empty() && inboxes.remove(&self.match_id).is_some()
    }

    async fn back_off(&mut self) {
        self.refuse_inbox(&Problem::unavailable());
        let wait = FIRST_BACKOFF.saturating_mul(1 << self.failures.min(16)).min(LONGEST_BACKOFF);
        self.failures = self.failures.saturating_add(1);
        self.runner.stopping.run_until_cancelled(tokio::time::sleep(wait)).await;
    }

    async fn give_up(mut self, error: LoadError) {
        if let LoadError::Damaged(id, _) = error {
            // Left as it is, its alarm would go off again at every sweep.
            let now = Timestamp::now();
            let alarm = Some(Alarm { wake_at: Some(now + HOUR), clock_reset_at: now });
            let _ = self.runner.writer.store(id, Change { alarm, ..Change::default() }).await;
        }
        let problem = error.into();
        self.runner.inboxes.lock().remove(&self.match_id);
        self.refuse_inbox(&problem);
        self.audience.dismiss(&problem);
    }

    fn refuse_inbox(&mut self, problem: &Problem) {
        for _ in 0..self.inbox.len() {
            if let Ok(message) = self.inbox.try_recv() {
                message.refuse(problem.clone());
            }
        }
    }
}
