//! `ambush engine`: one position a line in, and its legal actions and a bot's choice out.

use std::time::{Duration, Instant};

use game_core::{Effort, Level, Seat, Setup, Sight};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::line_protocol::{self, Reply};
use crate::base::problem::{Problem, Result};
use crate::base::{games, json, random};
use crate::platform::bots::Preparer;

const DEFAULT_BUDGET_MS: u64 = 100;
/// The fixed work of a repeatable answer: less than a second's worth in any game.
const REPEATABLE_NODES: u64 = 500_000;

#[derive(Deserialize)]
struct Query {
    game: String,
    options: Option<Map<String, Value>>,
    seat: Seat,
    view: Value,
    level: Option<String>,
    budget_ms: Option<u64>,
    seed: Option<u64>,
}

/// Answers every line, a bad one too, until the input ends.
pub fn run() -> Result<(), String> {
    let preparer = Preparer::start();
    line_protocol::serve(|line, _| {
        let answer = line.map_err(|_| json::too_large()).and_then(|line| answer(&line, &preparer));
        Reply::Line(answer.unwrap_or_else(|problem| json!({"error": problem})).to_string())
    })
}

fn answer(line: &[u8], preparer: &Preparer) -> Result<Value> {
    let started = Instant::now();
    let mut query: Query = json::read_fields(&json::read_object(line)?)?;
    let game = games::named(&query.game)?;
    let setup = games::set_up(game, query.options.take())?;
    let level = query.level.as_deref().map(|name| games::bot_level(game, name, "level"));
    let level = level.transpose()?;
    let sight = read_sight(&setup, &query)?;
    let Some(level) = level else {
        return Ok(json!({"legal": sight.legal()}));
    };

    let budget = Duration::from_millis(query.budget_ms.unwrap_or(DEFAULT_BUDGET_MS));
    // The last twentieth is for noticing, unwinding the search and writing the answer.
    let is_late = || started.elapsed() >= budget - budget / 20;
    let mut effort = Effort::new(query.seed.unwrap_or_else(random::number));
    effort.use_prepared = true;
    if level.rung().is_some() || (query.seed.is_some() && query.budget_ms.is_none()) {
        // A rung takes its own number of nodes, however long that is. And a repeatable answer cannot
        // depend on how far a background thread has got.
        if level == Level::Hard {
            setup.prepare();
        }
        effort.nodes = REPEATABLE_NODES;
    } else {
        preparer.request(&setup, level);
        (effort.nodes, effort.stop) = (u64::MAX, &is_late);
    }
    let (action, nodes) = sight.choose(level, &effort).map(|it| (it.action, it.nodes)).unzip();
    Ok(json!({"legal": sight.legal(), "action": action, "nodes": nodes}))
}

fn read_sight(setup: &Setup, query: &Query) -> Result<Sight> {
    let field = if query.seat < setup.game().info().seats { "view" } else { "seat" };
    let sight = setup.sight(query.seat, &query.view);
    let sight = sight.map_err(|error| Problem::invalid(field, error.to_string()))?;
    match sight.turn() {
        Some(turn) if turn != query.seat && !sight.legal().is_empty() => {
            Err(Problem::invalid("seat", format!("in this view it is seat {turn}'s turn")))
        }
        _ => Ok(sight),
    }
}
