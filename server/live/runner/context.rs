//! What one match's task keeps, whether it runs the match or forwards to another node.

use std::sync::Arc;
use std::time::Duration;

use super::audience::Audience;
use super::inboxes::{self, Inbox};
use super::shared::RunnerShared;
use super::writer::CommitError;
use crate::base::ids::{Epoch, MatchId};
use crate::base::problem::Problem;
use crate::base::time::{self, Timestamp};
use crate::live::messages::Message;
use crate::store::matches::MatchUpdate;

const FIRST_BACKOFF: Duration = Duration::from_millis(25);

const LONGEST_BACKOFF: Duration = Duration::from_secs(1);

pub struct MatchContext {
    pub shared: Arc<RunnerShared>,
    pub match_id: Arc<str>,
    pub inbox: Inbox,
    /// Watchers outlast a reload.
    pub audience: Audience,
    /// The loads and commits that have failed since the last good commit.
    pub failures: u32,
    /// When the first of them began.
    pub failing_since: Option<Timestamp>,
    /// This node's outages concern the match from then on.
    pub here_since: Timestamp,
    /// How often in a row the match was not where the database had said.
    pub redirects: u32,
    /// With several nodes, while this one has the match.
    pub claim: Option<HeldClaim>,
}

#[derive(Clone, Copy)]
pub struct HeldClaim {
    pub epoch: Epoch,
    /// The term of this node's lease in which the claim was read.
    pub term: u32,
}

impl MatchContext {
    pub fn new(shared: Arc<RunnerShared>, match_id: Arc<str>, inbox: Inbox) -> Self {
        let audience = Audience::new(match_id.clone(), shared.public_url.clone());
        Self {
            shared,
            match_id,
            inbox,
            audience,
            failures: 0,
            failing_since: None,
            here_since: time::now(),
            redirects: 0,
            claim: None,
        }
    }

    /// Whether no other node can have had the match since this one loaded it.
    pub fn is_sole_owner(&self) -> bool {
        let node = self.shared.node.as_ref();
        node.is_none_or(|node| self.claim.is_some_and(|it| node.lease.term() == Some(it.term)))
    }

    pub fn generation(&self) -> u32 {
        self.shared.node.as_ref().map_or(0, |node| node.generation())
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    /// Returns once `update` is durable.
    pub async fn store(&self, id: MatchId, mut update: MatchUpdate) -> Result<(), CommitError> {
        update.epoch = self.claim.map(|claim| claim.epoch);
        self.shared.writer.store(id, update).await?;
        if self.is_sole_owner() { Ok(()) } else { Err(CommitError::Unconfirmed) }
    }

    pub async fn wait_after(&self, earlier_tries: u32) {
        let wait = FIRST_BACKOFF.saturating_mul(1 << earlier_tries.min(16)).min(LONGEST_BACKOFF);
        self.shared.stopping.run_until_cancelled(tokio::time::sleep(wait)).await;
    }

    pub fn refuse_inbox(&mut self, problem: &Problem) {
        self.take_inbox().for_each(|message| message.refuse(problem.clone()));
    }

    /// Leaves memory, unless a message has just arrived that would bring the match back.
    pub fn try_to_leave(&mut self) -> bool {
        self.shared.inboxes.close_if_unneeded(&self.match_id, &mut self.inbox)
    }

    /// What is in the inbox now.
    pub fn take_inbox(&mut self) -> impl Iterator<Item = Message> {
        inboxes::drain(&mut self.inbox)
    }
}
