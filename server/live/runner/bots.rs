//! Putting a match's questions to the bots, without the match waiting for them.

use std::sync::Arc;
use std::time::Duration;

use game_core::Sight;
use tokio::sync::oneshot;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::Runner;
use crate::accounts::UserId;
use crate::matches::Hint;
use crate::matches::machine::{Answer, Match, Question, Topic};
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;

/// A turn that began longer ago than this is late already, after a restart for one. The bot then
/// gets its usual time, since hurrying it would mend nothing.
const LONGEST_HEAD_START: Duration = Duration::from_millis(500);

/// A bot at work on one question. Dropping it stops the bot.
pub struct Thinking {
    pub question: Question,
    /// `None` if the game left the bot nothing legal to do.
    pub answer: AbortOnDropHandle<Option<Answer>>,
}

pub fn ask(runner: &Arc<Runner>, game: &Match, question: Question) -> Option<Thinking> {
    runner.bots.prepare(&game.header().terms.setup, question.level);
    let answer = tokio::spawn(think(runner.clone(), question, game.sight_for(question)?));
    Some(Thinking { question, answer: AbortOnDropHandle::new(answer) })
}

async fn think(runner: Arc<Runner>, question: Question, sight: Sight) -> Option<Answer> {
    let Topic::Action { turn_began, patience, .. } = question.topic else {
        let accepts = runner.bots.accepts_draw(sight, question.level).await;
        return Some(if accepts { Answer::Accept } else { Answer::Decline });
    };
    let (asked_at, turn_age) = (Instant::now(), Timestamp::now().since(turn_began));
    let since = asked_at - turn_age.min(LONGEST_HEAD_START);
    let action = runner.bots.choose(sight, question.level, since).await?;
    // People need time to follow.
    let delay = runner.pace.bot_delay * patience;
    tokio::time::sleep_until(asked_at + delay.saturating_sub(turn_age)).await;
    Some(Answer::Play(action))
}

/// Sends `asker` what the strongest bot would play in the user's place, from the user's view.
pub fn hint(
    runner: &Arc<Runner>,
    game: &Match,
    user: UserId,
    mut asker: oneshot::Sender<Result<Hint>>,
) {
    let (runner, setup) = (runner.clone(), game.header().terms.setup.clone());
    let (sight, seq) = (game.sight_for_hint(user), game.seq());
    let hint = async move {
        let no_bot = || Problem::internal("no bot has a hint");
        let level = *setup.game().info().bot_levels.last().ok_or_else(no_bot)?;
        let sight = sight?;
        runner.bots.prepare(&setup, level);
        let action = runner.bots.choose(sight, level, Instant::now()).await;
        Ok(Hint { seq, action: action.ok_or_else(no_bot)? })
    };
    tokio::spawn(async move {
        tokio::select! {
            hint = hint => drop(asker.send(hint)),
            () = asker.closed() => {}
        }
    });
}
