//! Games, options, seeds and bot levels, as requests name them.

use game_core::{GameId, Level, Seed, Setup};
use serde_json::{Map, Value};

use super::problem::{Code, Problem, Result};
use super::text;

/// The game that a request's `game` names.
pub fn named(name: &str) -> Result<GameId> {
    GameId::from_name(&text::fold(name)).ok_or_else(|| {
        let names: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
        Problem::invalid("game", format!("{name:?} is not among the games {names:?}"))
    })
}

/// The game that a part of a request's path names.
pub fn named_in_path(name: &str) -> Result<GameId> {
    named(name).map_err(|problem| Code::NotFound.because(problem.detail))
}

/// The game with a request's `options`.
pub fn set_up(game: GameId, options: Option<Map<String, Value>>) -> Result<Setup> {
    let folded = options.into_iter().flatten().map(|(name, value)| match value {
        Value::String(choice) => (text::fold(&name), text::fold(&choice).into()),
        other => (text::fold(&name), other),
    });
    Setup::new(game, &Value::Object(folded.collect()))
        .map_err(|error| Problem::invalid("options", error.to_string()))
}

/// For games that players are seated in by someone else, who cannot stake their cards.
pub fn set_up_without_trades(game: &str, options: Option<Map<String, Value>>) -> Result<Setup> {
    let setup = set_up(named(game)?, options)?;
    let trades = || Problem::invalid("options", "no cards may be at stake").with_reason("trades");
    if setup.has_stakes() { Err(trades()) } else { Ok(setup) }
}

/// The seed as a replay gives it.
pub fn seed(given: &str) -> Result<Seed> {
    let mut bytes = [0; 32];
    let read = hex::decode_to_slice(text::fold(given), &mut bytes);
    read.map_err(|_| Problem::invalid("seed", "the seed is not 64 hexadecimal digits"))?;
    Ok(Seed::from_bytes(bytes))
}

/// The level called `name`, if `game` has a bot for it. `field` is where the request named it.
pub fn bot_level(game: GameId, name: &str, field: &'static str) -> Result<Level> {
    Ok(match_core::bot_level(game, &text::fold(name), field)?)
}
