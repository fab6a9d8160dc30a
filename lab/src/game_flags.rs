//! A game and its options, as the command line names them.

use game_core::{GameId, Setup};
use serde_json::Value;

use crate::Result;

pub fn game_named(name: &str) -> Result<GameId> {
    GameId::from_name(&name.trim().to_lowercase()).ok_or_else(|| {
        let names: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
        format!("no game is called {name:?}; the games are {}", names.join(", ")).into()
    })
}

/// Each of `options` is `NAME=VALUE`.
pub fn setup_of(game: GameId, options: &[String]) -> Result<Setup> {
    let read = |option: &String| {
        let (name, value) = option.split_once('=').ok_or("write an option as NAME=VALUE")?;
        let value = value.trim().to_lowercase();
        Ok((name.trim().to_lowercase(), value.parse().unwrap_or(Value::String(value))))
    };
    let options = options.iter().map(read).collect::<Result<_>>()?;
    Ok(Setup::new(game, &Value::Object(options))?)
}
