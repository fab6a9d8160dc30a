//! The task of one match on this node. It loads the match, and loads it again whenever the copy in
//! memory can no longer be trusted. With several nodes, it first claims the match or finds its owner.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::Runner;
use super::audience::Audience;
use super::live::{Live, Stop};
use super::relay::Relay;
use super::writer::Unstored;
use crate::cluster::Node;
use crate::matches::Message;
use crate::matches::machine::{Alarm, Change, Epoch, Match};
use crate::matches::store::{self, Claim, LoadError, MatchId};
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
    /// How often in a row the match was not where the database had said.
    pub detours: u32,
    tenure: Option<Tenure>,
}

#[derive(Clone, Copy)]
struct Tenure {
    epoch: Epoch,
    /// The term of this node's lease in which the claim was read.
    term: u32,
}

pub async fn run(runner: Arc<Runner>, match_id: Arc<str>, inbox: mpsc::Receiver<Box<Message>>) {
    let audience = Audience::new(match_id.clone(), runner.public_url.clone());
    let mut host =
        Host { runner, match_id, inbox, audience, failures: 0, detours: 0, tenure: None };
    while !host.runner.stopping.is_cancelled() {
        // A panic, in a game's rules for one, loses only the copy in memory.
        match AssertUnwindSafe(host.load_and_serve()).catch_unwind().await {
            Ok(Ok(Stop::Done)) => break,
            Ok(Ok(Stop::Declined(_) | Stop::Moved)) => continue,
            Ok(Ok(Stop::Distrusted)) => {}
            Ok(Err(LoadError::Database(error))) => tracing::warn!(%error, "cannot load a match"),
            Ok(Err(hopeless)) => return Box::pin(host.give_up(hopeless)).await,
            Err(_) => tracing::error!("a match panicked, and is rebuilt from its log"),
        }
        host.back_off().await;
    }
    // Only a stopping server leaves any.
    host.take_inbox().for_each(Message::send_back);
}

impl Host {
    async fn load_and_serve(&mut self) -> Result<Stop, LoadError> {
        // Boxed, or the match would carry room for all this for as long as it is in memory.
        if self.failures > 0 {
            Box::pin(store::wait_for_writes(&self.runner.db, &self.match_id)).await?;
        }
        if let Some(node) = self.runner.node.clone()
            && let Some(stop) = Box::pin(self.claim_or_forward(node)).await?
        {
            return Ok(stop);
        }
        let _counted = Counted::among(monitoring::MATCHES_IN_MEMORY);
        let mut live = Box::pin(self.load()).await?;
        Ok(live.serve().await)
    }

    /// `None` once the match is this node's to run.
    async fn claim_or_forward(&mut self, node: Arc<Node>) -> Result<Option<Stop>, LoadError> {
        self.tenure = None;
        let Some(term) = node.lease.term() else {
            return Ok(Some(Stop::Distrusted));
        };
        match store::claim(&self.runner.db, &self.match_id, node.id).await? {
            Claim::Ours(epoch) => {
                (self.tenure, self.detours) = (Some(Tenure { epoch, term }), 0);
                Ok(None)
            }
            Claim::Theirs(owner) => {
                self.failures = 0;
                Ok(Some(Relay::new(self, node, owner).serve().await))
            }
        }
    }

    /// Whether no other node can have had the match since this one loaded it.
    pub fn is_sure_of_the_match(&self) -> bool {
        let node = self.runner.node.as_ref();
        node.is_none_or(|node| self.tenure.is_some_and(|it| node.lease.term() == Some(it.term)))
    }

    pub fn stint(&self) -> u32 {
        self.runner.node.as_ref().map_or(0, |node| node.stint())
    }

    pub fn has_claim(&self) -> bool {
        self.tenure.is_some()
    }

    /// Returns once `change` is durable.
    pub async fn store(&self, id: MatchId, mut change: Change) -> Result<(), Unstored> {
        change.epoch = self.tenure.map(|tenure| tenure.epoch);
        self.runner.writer.store(id, change).await?;
        if self.is_sure_of_the_match() { Ok(()) } else { Err(Unstored::Unconfirmed) }
    }

    async fn load(&mut self) -> Result<Box<Live<'_>>, LoadError> {
        let stored = store::load(&self.runner.db, &self.match_id).await?;
        let mut game = Match::new(stored.header, stored.seats);
        for entry in &stored.entries {
            let damaged = |cause| LoadError::Damaged(stored.id, format!("{entry:?}: {cause}"));
            game.apply(entry).map_err(damaged)?;
        }
        game.give_time_back(stored.clock_reset_at.unwrap_or_default());
        if self.failures > 0 || stored.wake_at == Some(store::AT_ONCE) {
            game.give_time_back(Timestamp::now());
        }
        Ok(Box::new(Live::new(self, stored.id, game, stored.wake_at)))
    }

    /// Leaves memory, unless a message has just arrived that would bring the match back.
    pub fn try_to_leave(&mut self) -> bool {
        let runner = self.runner.clone();
        let mut inboxes = runner.inboxes.lock();
        let arrived: Vec<Message> = self.take_inbox().collect();
        if !arrived.iter().any(Message::needs_match) {
            return inboxes.remove(&self.match_id).is_some();
        }
        for message in arrived {
            // Nothing else is sent under this lock, so there is room, and the order is kept.
            let _ = inboxes[&self.match_id].try_send(message.into());
        }
        false
    }

    async fn back_off(&mut self) {
        self.refuse_inbox(&Problem::unavailable());
        self.wait_after(self.failures).await;
        self.failures = self.failures.saturating_add(1);
    }

    pub async fn wait_after(&self, earlier_tries: u32) {
        let wait = FIRST_BACKOFF.saturating_mul(1 << earlier_tries.min(16)).min(LONGEST_BACKOFF);
        self.runner.stopping.run_until_cancelled(tokio::time::sleep(wait)).await;
    }

    async fn give_up(mut self, error: LoadError) {
        if let LoadError::Damaged(id, _) = error {
            // Left as it is, its alarm would go off again at every sweep.
            let now = Timestamp::now();
            let alarm = Some(Alarm { wake_at: Some(now + HOUR), clock_reset_at: now });
            let releases = self.has_claim();
            let _ = self.store(id, Change { alarm, releases, ..Change::default() }).await;
        }
        let problem = error.into();
        self.runner.inboxes.lock().remove(&self.match_id);
        self.refuse_inbox(&problem);
        self.audience.dismiss(&problem);
    }

    pub fn refuse_inbox(&mut self, problem: &Problem) {
        self.take_inbox().for_each(|message| message.refuse(problem.clone()));
    }

    /// What is in the inbox now.
    pub fn take_inbox(&mut self) -> impl Iterator<Item = Message> {
        (0..self.inbox.len()).filter_map(|_| self.inbox.try_recv().ok().map(|message| *message))
    }
}
