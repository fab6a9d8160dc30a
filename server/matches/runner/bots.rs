//! Bots think on a bounded pool, away from the threads that serve sockets.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use game_core::{Effort, Sight};
use tokio::sync::Semaphore;

use crate::matches::machine::{Answer, Question, Topic};
use crate::random;
use crate::timestamp::Timestamp;

pub struct BotPool(Arc<Semaphore>);

/// A bot at work on one question. Dropping it drops the answer.
pub struct Thinking {
    pub question: Question,
    /// `None` if the game left the bot nothing legal to do.
    pub answer: BoxFuture<'static, Option<Answer>>,
}

impl BotPool {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new(cores.saturating_sub(1).max(1))))
    }

    /// A move comes no sooner than `delay` after its turn began, so that people can follow.
    pub fn ask(&self, question: Question, sight: Sight, delay: Duration) -> Thinking {
        let slots = self.0.clone();
        let answer = async move {
            let slot = slots.acquire_owned().await.ok()?;
            let deciding = tokio::task::spawn_blocking(move || {
                let _slot = slot;
                decide(question, &sight)
            });
            let answer = deciding.await.ok()?;
            if let Topic::Action { turn_began, .. } = question.topic {
                let wait = (turn_began + delay).since(Timestamp::now());
                tokio::time::sleep(wait.min(delay)).await;
            }
            answer
        };
        // In a task of its own, so that it never sits on a slot while its match waits for a commit.
        let task = tokio_util::task::AbortOnDropHandle::new(tokio::spawn(answer));
        Thinking { question, answer: task.map(|finished| finished.ok().flatten()).boxed() }
    }
}

/// A bot that panics or picks an illegal action is replaced by a harmless answer.
fn decide(question: Question, sight: &Sight) -> Option<Answer> {
    // Never from the match's seed: the bot's choices would then say something about the deal.
    let effort = Effort::new(random::number());
    let level = question.level;
    if let Topic::Draw { .. } = question.topic {
        let accepts = catch_unwind(AssertUnwindSafe(|| sight.accepts_draw(level, &effort)));
        return Some(if accepts.unwrap_or(false) { Answer::Accept } else { Answer::Decline });
    }
    let chosen = catch_unwind(AssertUnwindSafe(|| sight.choose(level, &effort)));
    let chosen = chosen.ok().flatten().filter(|action| sight.check(action).is_ok());
    let action = chosen.or_else(|| {
        tracing::error!(level = level.name(), "a bot failed, so it plays the first legal action");
        sight.legal().into_iter().next()
    });
    action.map(Answer::Play)
}
