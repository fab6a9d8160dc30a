//! Putting a match's requests to the bots, without the match waiting for them.

use std::sync::Arc;
use std::time::Duration;

use game_core::{GameId, Sight};
use match_core::{BotReply, BotRequest, BotTask, Match};
use tokio::sync::oneshot;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::shared::RunnerShared;
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::time;
use crate::live::messages::Hint;

/// A turn that began longer ago than this is late already, after a restart for one. The bot then
/// gets its usual time, since hurrying it would mend nothing.
const LONGEST_HEAD_START: Duration = Duration::from_millis(500);

/// A bot at work on one request. Dropping it stops the bot.
pub struct PendingBot {
    pub request: BotRequest,
    /// `None` if the game left the bot nothing legal to do.
    pub reply: AbortOnDropHandle<Option<BotReply>>,
}

pub fn ask(shared: &Arc<RunnerShared>, state: &Match, request: BotRequest) -> Option<PendingBot> {
    let setup = &state.header().terms.setup;
    shared.bots.prepare(setup, request.level);
    let answer =
        tokio::spawn(think(shared.clone(), setup.game(), request, state.sight_for(request)?));
    Some(PendingBot { request, reply: AbortOnDropHandle::new(answer) })
}

async fn think(
    shared: Arc<RunnerShared>,
    game: GameId,
    request: BotRequest,
    sight: Sight,
) -> Option<BotReply> {
    let BotTask::Action { turn_began, delay_factor, .. } = request.task else {
        let accepts = shared.bots.accepts_draw(game, sight, request.level).await;
        return Some(if accepts { BotReply::Accept } else { BotReply::Decline });
    };
    let (asked_at, turn_age) = (Instant::now(), time::now().since(turn_began));
    let since = asked_at - turn_age.min(LONGEST_HEAD_START);
    let action = shared.bots.choose(game, sight, request.level, since).await?;
    // People need time to follow.
    let delay = shared.timings.bot_delay * delay_factor;
    tokio::time::sleep_until(asked_at + delay.saturating_sub(turn_age)).await;
    Some(BotReply::Play(action))
}

/// Sends `asker` what the strongest bot would play in the user's place, from the user's view.
pub fn hint(
    shared: &Arc<RunnerShared>,
    state: &Match,
    user: UserId,
    mut asker: oneshot::Sender<Result<Hint>>,
) {
    let (shared, setup) = (shared.clone(), state.header().terms.setup.clone());
    let (sight, seq) = (state.sight_for_hint(user), state.seq());
    let hint = async move {
        let no_bot = || Problem::internal("no bot has a hint");
        let level = *setup.game().info().bot_levels.last().ok_or_else(no_bot)?;
        let sight = sight?;
        shared.bots.prepare(&setup, level);
        let action = shared.bots.choose(setup.game(), sight, level, Instant::now()).await;
        Ok(Hint { seq, action: action.ok_or_else(no_bot)? })
    };
    tokio::spawn(async move {
        tokio::select! {
            hint = hint => drop(asker.send(hint)),
            () = asker.closed() => {}
        }
    });
}
