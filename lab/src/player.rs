//! The bots that the arena can seat. Like a client, each is given a view and nothing else.

use std::time::{Duration, Instant};

use game_core::{Effort, GameId, Level, Seat, Setup};
use serde_json::Value;

use crate::Result;
use crate::forest_ambush::baseline;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Random,
    Level(Level),
    /// A fixed, plain opponent to measure against.
    Baseline,
}

/// What a searching bot may spend on a move.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    /// Repeatable, and the same on any machine.
    Nodes(u64),
}

impl Player {
    pub fn named(name: &str, game: GameId) -> Result<Self> {
        let mut known = vec![("random", Self::Random)];
        known
            .extend(game.info().bot_levels.iter().map(|&level| (level.name(), Self::Level(level))));
        if game == GameId::ForestAmbush {
            known.push(("baseline", Self::Baseline));
        }
        let found = known.iter().find(|(known, _)| name.trim().eq_ignore_ascii_case(known));
        let names: Vec<&str> = known.iter().map(|&(name, _)| name).collect();
        Ok(found.ok_or_else(|| format!("{name:?} is not among {game}'s bots {names:?}"))?.1)
    }

    /// An action, and the nodes that it took.
    pub fn choose(
        self,
        setup: &Setup,
        seat: Seat,
        view: &Value,
        budget: Budget,
        seed: u64,
    ) -> Result<(String, u64)> {
        let started = Instant::now();
        let sight = setup.sight(seat, view)?;
        let chosen = match self {
            Self::Random => fastrand::Rng::with_seed(seed).choice(sight.legal()).map(|it| (it, 0)),
            Self::Baseline => Some(baseline::choose(setup, seat, view, seed)?),
            Self::Level(level) => {
                let is_late = || matches!(budget, Budget::Time(time) if started.elapsed() >= time);
                let mut effort = Effort::new(seed);
                effort.nodes = if let Budget::Nodes(nodes) = budget { nodes } else { u64::MAX };
                effort.stop = &is_late;
                effort.use_prepared = true;
                sight.choose(level, &effort).map(|choice| (choice.action, choice.nodes))
            }
        };
        Ok(chosen.ok_or("a bot had no move in a live game")?)
    }
}
