//! Asking the bots. Each is given a `Sight` and nothing else, as on the server.

use game_core::{Choice, Effort, GameId, Level, Sight};
use match_core::{BotReply, BotTask};
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, Result};
use crate::stored::{ME, Owner, StoredLog};

#[derive(Clone, Copy, Deserialize)]
pub struct Budget {
    /// It must not derive from the match's seed.
    seed: u64,
    /// Without it, a bot searches until its time is up. A rung has a budget of its own.
    nodes: Option<u64>,
    /// Has this level stand in for the seat's own.
    level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Play(String),
    Accept,
    Decline,
}

#[derive(Serialize)]
pub struct Thought {
    reply: Reply,
    nodes: u64,
}

#[derive(Serialize)]
pub struct Hint {
    seq: u32,
    action: String,
}

/// Answers what the match is asking its bot.
pub fn think(log: &StoredLog, budget: Budget, is_time_up: &dyn Fn() -> bool) -> Result<Thought> {
    let state = log.rebuild(&Owner::default())?;
    let asked = state.bot_request().and_then(|request| Some((request, state.sight_for(request)?)));
    let (request, sight) = asked.ok_or_else(|| Refusal::new("stale", "no bot is asked"))?;
    let (level, effort) = (budget.level.unwrap_or(request.level), budget.effort(is_time_up));
    check_weights(state.header().terms.setup.game(), level)?;
    if let BotTask::Draw { .. } = request.task {
        let reply = if sight.accepts_draw(level, &effort) { Reply::Accept } else { Reply::Decline };
        return Ok(Thought { reply, nodes: 0 });
    }
    let Choice { action, nodes, .. } = choose(&sight, level, &effort)?;
    Ok(Thought { reply: Reply::Play(action), nodes })
}

/// What the strongest bot would play in the player's place.
pub fn hint(log: &StoredLog, budget: Budget, is_time_up: &dyn Fn() -> bool) -> Result<Hint> {
    let state = log.rebuild(&Owner::default())?;
    let (sight, game) = (state.sight_for_hint(ME)?, state.header().terms.setup.game());
    let level = budget.level.or(game.info().bot_levels.last().copied()).unwrap_or(Level::Easy);
    check_weights(game, level)?;
    let choice = choose(&sight, level, &budget.effort(is_time_up))?;
    Ok(Hint { seq: state.seq(), action: choice.action })
}

/// The module comes without the networks' weights. A caller who is refused supplies the game's, and
/// asks again.
pub fn check_weights(game: GameId, level: Level) -> Result<()> {
    if level != Level::Easy && !has_weights(game) {
        return Err(Refusal::new("no_weights", "this bot needs its weights"));
    }
    Ok(())
}

#[cfg(target_family = "wasm")]
fn has_weights(game: GameId) -> bool {
    match game {
        GameId::DouDizhu => game_core::dou_dizhu_bots::networks::Networks::are_supplied(),
        GameId::Gomoku => game_core::gomoku_engine::network::is_supplied(),
        _ => true,
    }
}

#[cfg(not(target_family = "wasm"))]
fn has_weights(_game: GameId) -> bool {
    true
}

fn choose(sight: &Sight, level: Level, effort: &Effort<'_>) -> Result<Choice> {
    sight.choose(level, effort).ok_or_else(|| Refusal::new("internal", "the bot has no action"))
}

impl Budget {
    fn effort(self, is_time_up: &dyn Fn() -> bool) -> Effort<'_> {
        let mut effort = Effort::new(self.seed);
        (effort.nodes, effort.stop) = (self.nodes.unwrap_or(u64::MAX), is_time_up);
        effort
    }
}

impl From<Reply> for BotReply {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Play(action) => Self::Play(action),
            Reply::Accept => Self::Accept,
            Reply::Decline => Self::Decline,
        }
    }
}
