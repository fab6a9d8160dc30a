//! The bots that the arena can seat. Like a client, each is given a view and nothing else.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use game_core::{Effort, GameId, Level, Seat, Setup, Table, Viewer};
use serde_json::Value;

use crate::Result;
use crate::beginners::{self, Beginner};
use crate::dou_dizhu::answers::Answers;
use crate::forest_ambush::baseline;
use crate::gomoku::{self, gomocup::GomocupEngine};

#[derive(Clone, PartialEq, Eq)]
pub enum BotKind {
    Random,
    Level(Level),
    Beginner(Beginner),
    /// Forest Ambush's fixed, plain opponent to measure against.
    Baseline,
    /// Gomoku's `hard`, with the tuned tables in place of the network.
    Tables,
    /// Dou Dizhu's `hard`, with another way to call, rob and double.
    Answering(Answers),
    /// A Gomocup engine, by the path of its program.
    GomocupEngine(PathBuf),
}

/// What a searching bot may spend on a move.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    /// Repeatable, and the same on any machine.
    Nodes(u64),
}

/// A bot in one game.
pub struct Player<'a> {
    kind: &'a BotKind,
    setup: &'a Setup,
    budget: Budget,
    engine: Option<GomocupEngine>,
}

impl BotKind {
    pub fn named(name: &str, game: GameId) -> Result<Self> {
        let mut known = vec![("random", Self::Random)];
        let levels = [game.info().bot_levels, game.info().ladder].concat();
        known.extend(levels.into_iter().map(|level| (level.name(), Self::Level(level))));
        known.extend(beginners::of(game).iter().map(|&it| (it.name, Self::Beginner(it))));
        match game {
            GameId::ForestAmbush => known.push(("baseline", Self::Baseline)),
            GameId::Gomoku if name.contains(std::path::is_separator) => {
                return Ok(Self::GomocupEngine(name.into()));
            }
            GameId::Gomoku => known.push(("tables", Self::Tables)),
            GameId::DouDizhu => {
                known.extend(Answers::NAMED.map(|(name, it)| (name, Self::Answering(it))))
            }
            _ => {}
        }
        let names: Vec<&str> = known.iter().map(|&(name, _)| name).collect();
        let found = known.into_iter().find(|(known, _)| name.trim().eq_ignore_ascii_case(known));
        Ok(found.ok_or_else(|| format!("{name:?} is not among {game}'s bots {names:?}"))?.1)
    }
}

impl<'a> Player<'a> {
    pub fn seat(kind: &'a BotKind, setup: &'a Setup, budget: Budget) -> Result<Self> {
        let only_places_stones = matches!(kind, BotKind::Tables | BotKind::GomocupEngine(_));
        if only_places_stones && setup.options()["opening"] != "none" {
            return Err("`tables` and other programs cannot play Swap2".into());
        }
        let engine = match (kind, budget) {
            (BotKind::GomocupEngine(program), Budget::Time(turn)) => {
                Some(GomocupEngine::start(program, gomoku::rule_of(setup)?, turn)?)
            }
            (BotKind::GomocupEngine(_), _) => {
                return Err("another program needs --ms, not --nodes".into());
            }
            _ => None,
        };
        Ok(Self { kind, setup, budget, engine })
    }

    /// An action, and the nodes that it took.
    pub fn choose(&mut self, table: &Table, seat: Seat, seed: u64) -> Result<(String, u64)> {
        // Parsing costs more than a low rung's move, so only a bot that reads JSON pays for it.
        let view = || table.view(Viewer::Seat(seat)).get().parse::<Value>();
        if let Some(engine) = &mut self.engine {
            return Ok((engine.choose(&view()?)?, 0));
        }
        let (started, budget) = (Instant::now(), self.budget);
        // As in `ambush engine`, the last twentieth is for noticing and unwinding.
        let is_late =
            || matches!(budget, Budget::Time(time) if started.elapsed() >= time - time / 20);
        let mut effort = Effort::new(seed);
        effort.nodes = if let Budget::Nodes(nodes) = budget { nodes } else { u64::MAX };
        effort.stop = &is_late;
        effort.use_prepared = true;

        let sight = table.sight(seat);
        let chosen = match self.kind {
            BotKind::Level(level) => sight.choose(*level, &effort).map(|it| (it.action, it.nodes)),
            BotKind::Beginner(beginner) => {
                beginner.choose(seat, &view()?, sight.legal(), seed).map(|it| (it, 0))
            }
            BotKind::Answering(answers) => answers.choose(&sight, &effort),
            BotKind::Baseline => Some(baseline::choose(self.setup, seat, &view()?, seed)?),
            BotKind::Tables => gomoku::choose_by_tables(self.setup, &view()?, &effort)?,
            _ => fastrand::Rng::with_seed(seed).choice(sight.legal()).map(|it| (it, 0)),
        };
        Ok(chosen.ok_or("a bot had no move in a live game")?)
    }
}
