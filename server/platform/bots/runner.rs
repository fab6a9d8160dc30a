//! Asking a bot, with a legal action to fall back on if it fails.

use std::sync::Arc;
use std::time::Duration;

use game_core::{GameId, Level, Setup, Sight};
use tokio::time::Instant;

use super::pool::{Pace, Pool};
use super::preparer::Preparer;
use crate::base::{cores, metric_names};

/// Bots are given a [`Sight`] and nothing else, so they cannot peek.
pub struct Bots {
    pool: Pool,
    preparer: Preparer,
}

impl Bots {
    /// `think` is the time that a bot gets while the pool is quiet.
    pub fn start(think: Duration) -> Self {
        Self { pool: Pool::new(cores::for_bots(), think), preparer: Preparer::start() }
    }

    /// Has the game's slow preparations made in the background, if `level` has use for them.
    pub fn prepare(&self, setup: &Setup, level: Level) {
        self.preparer.request(setup, level);
    }

    /// The bot's action, within 2 s of `since` unless it is a rung that had to wait. `None` only if
    /// nothing is legal.
    pub async fn choose(
        &self,
        game: GameId,
        sight: Sight,
        level: Level,
        since: Instant,
    ) -> Option<String> {
        let sight = Arc::new(sight);
        let seen = sight.clone();
        let chosen = self
            .pool
            .run(since, pace_of(game, level), move |effort| seen.choose(level, effort))
            .await;
        let (level, ms) = (level.name(), since.elapsed().as_millis() as u64);
        metrics::histogram!(metric_names::BOT_SECONDS, "level" => level).record(since.elapsed());
        let cause = match chosen {
            Ok(Some(choice)) if sight.check(&choice.action).is_ok() => {
                tracing::debug!(bot = level, ms, nodes = choice.nodes, "a bot chose");
                return Some(choice.action);
            }
            Ok(_) => "it chose no legal action".to_owned(),
            Err(failure) => failure.to_string(),
        };
        tracing::error!(bot = level, ms, cause, "a bot failed, so a legal action stands in");
        sight.legal().into_iter().next()
    }

    /// A bot that fails declines.
    pub async fn accepts_draw(&self, game: GameId, sight: Sight, level: Level) -> bool {
        let judged = self.pool.run(Instant::now(), pace_of(game, level), move |effort| {
            sight.accepts_draw(level, effort)
        });
        judged.await.unwrap_or_else(|cause| {
            tracing::error!(bot = level.name(), %cause, "a bot failed, so it declines the draw");
            false
        })
    }
}

fn pace_of(game: GameId, level: Level) -> Pace {
    match level.rung() {
        None => Pace::Timed,
        Some(_) if game.info().ladder.last() == Some(&level) => Pace::FixedUnlessLate,
        Some(_) => Pace::Fixed,
    }
}

#[cfg(test)]
mod tests {
    use game_core::Seed;

    use super::*;

    #[tokio::test]
    async fn a_bot_that_gets_no_turn_on_the_pool_is_replaced_by_a_legal_action() {
        let setup = Setup::new(GameId::ForestAmbush, &serde_json::Value::Null).unwrap();
        let table = setup.deal(&Seed::from_bytes([1; 32]), &[]).unwrap();
        let bots = Bots { pool: Pool::new(0, Duration::ZERO), preparer: Preparer::start() };
        let action =
            bots.choose(setup.game(), table.sight(0), Level::Hard, Instant::now()).await.unwrap();
        assert_eq!(table.sight(0).check(&action), Ok(()));
    }
}
