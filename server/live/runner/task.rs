//! The task of one match on this node. It loads the match, and loads it again whenever the copy in
//! memory can no longer be trusted. With several nodes, it first claims the match or finds its owner.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use match_core::{MatchError, Outage};

use super::context::{HeldClaim, MatchContext};
use super::exit::Exit;
use super::forwarded::ForwardedMatch;
use super::owned::OwnedMatch;
use super::rebuild::rebuild;
use crate::base::metric_names;
use crate::base::problem::Problem;
use crate::base::time::{self, HOUR};
use crate::live::messages::Message;
use crate::platform::cluster::Node;
use crate::platform::db;
use crate::platform::monitoring::GaugeGuard;
use crate::store::matches::{self, Alarm, Claim, LoadError, MatchUpdate};
use crate::store::uptimes;

pub struct MatchTask(pub MatchContext);

impl MatchTask {
    pub async fn run(mut self) {
        while !self.0.shared.stopping.is_cancelled() {
            // A panic, in a game's rules for one, loses only the copy in memory.
            match AssertUnwindSafe(self.load_and_serve()).catch_unwind().await {
                Ok(Ok(Exit::Done)) => break,
                Ok(Ok(Exit::Declined(_) | Exit::Moved)) => continue,
                Ok(Ok(Exit::Reload)) => {}
                Ok(Err(LoadError::Database(error))) => {
                    tracing::warn!(%error, "cannot load a match");
                    // On a full disk, the busy matches may all get no further than this. No commit
                    // is then left to fail, and the other matches' clocks would run.
                    if db::is_temporary(&error) {
                        self.0.shared.uptime.fail(time::now());
                    }
                }
                Ok(Err(permanent)) => return Box::pin(self.give_up(permanent)).await,
                Err(_) => tracing::error!("a match panicked, and is rebuilt from its log"),
            }
            self.back_off().await;
        }
        // Only a stopping server leaves any.
        self.0.take_inbox().for_each(Message::send_back);
    }

    async fn load_and_serve(&mut self) -> Result<Exit, LoadError> {
        // Boxed, or the match would carry room for all this for as long as it is in memory.
        if let Some(node) = self.0.shared.node.clone()
            && let Some(exit) = Box::pin(self.claim_or_forward(node)).await?
        {
            return Ok(exit);
        }
        let _gauge = GaugeGuard::new(metric_names::MATCHES_IN_MEMORY);
        let mut owned = Box::pin(self.load()).await?;
        Ok(owned.serve().await)
    }

    /// `None` once the match is this node's to run.
    async fn claim_or_forward(&mut self, node: Arc<Node>) -> Result<Option<Exit>, LoadError> {
        let context = &mut self.0;
        context.claim = None;
        let Some(term) = node.lease.term() else {
            return Ok(Some(Exit::Reload));
        };
        match matches::claim(&context.shared.db, &context.match_id, node.id).await? {
            Claim::Ours(epoch) => {
                (context.claim, context.redirects) = (Some(HeldClaim { epoch, term }), 0);
                Ok(None)
            }
            Claim::Theirs(owner) => {
                (context.failures, context.failing_since) = (0, None);
                let exit = ForwardedMatch::new(context, node, owner).serve().await;
                context.here_since = time::now();
                Ok(Some(exit))
            }
        }
    }

    async fn load(&mut self) -> Result<Box<OwnedMatch<'_>>, LoadError> {
        let context = &mut self.0;
        context.shared.inboxes.forget_players(&context.match_id);
        let stored = context.shared.log.load(&context.match_id).await?;
        let damaged = |cause: MatchError| LoadError::Damaged(stored.id, cause.to_string());
        let mut state = rebuild(stored.log).await.map_err(damaged)?;
        let (now, reset_at) = (time::now(), stored.clock_reset_at.unwrap_or_default());
        state.restore_last_seen(&stored.last_seen);
        state.restart_short_turn(reset_at);
        // If the alarm is due, the turn started over when the match was last in memory.
        let is_due = stored.wake_at.is_some_and(|alarm| alarm != matches::AT_ONCE && alarm <= now);
        state.correct_future_times(now, if is_due { reset_at.min(now) } else { now });
        if context.failures > 0 || stored.wake_at == Some(matches::AT_ONCE) {
            state.restart_short_turn(now);
        }
        let unserved_since =
            stored.unserved_since.filter(|_| stored.wake_at == Some(matches::AT_ONCE));
        for from in unserved_since.into_iter().chain(context.failing_since) {
            state.note_outage(Outage { from, until: now });
        }
        uptimes::note_outages(&context.shared.db, &mut state).await?;
        Ok(Box::new(OwnedMatch::new(
            context,
            stored.id,
            state,
            stored.wake_at,
            stored.reminded_seq,
        )))
    }

    async fn back_off(&mut self) {
        let context = &mut self.0;
        context.failing_since.get_or_insert_with(time::now);
        context.refuse_inbox(&Problem::unavailable());
        context.wait_after(context.failures).await;
        context.failures = context.failures.saturating_add(1);
    }

    async fn give_up(self, error: LoadError) {
        let mut context = self.0;
        if let LoadError::Damaged(id, _) = error {
            // Left as it is, its alarm would go off again at every sweep.
            let now = time::now();
            let alarm =
                Some(Alarm { wake_at: Some(now + HOUR), clock_reset_at: now, last_seen: None });
            let releases_claim = context.has_claim();
            let update = MatchUpdate { alarm, releases_claim, ..MatchUpdate::default() };
            let _ = context.store(id, update).await;
        }
        let problem = error.into();
        context.shared.inboxes.close(&context.match_id);
        context.refuse_inbox(&problem);
        context.audience.dismiss(&problem);
    }
}
