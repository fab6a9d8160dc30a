//! Reading and writing records of Gomoku.

use game_core::gomoku_records::{Format, Record};
use game_core::{GameId, Seat, Setup};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Refusal, Result};

#[derive(Deserialize)]
pub struct Export {
    format: Format,
    #[serde(default)]
    options: Value,
    moves: Vec<String>,
    #[serde(default)]
    players: [Option<String>; 2],
    winner: Option<Seat>,
}

pub fn read(text: &str) -> Result<Value> {
    let (record, format) = Record::read(text).map_err(|why| Refusal::of_record("text", why))?;
    Ok(json!({
        "format": format.map_or(json!("list"), |format| json!(format)),
        "options": {"rule": record.rule()},
        "moves": record.moves(),
        "players": record.players,
    }))
}

pub fn write(export: Export) -> Result<Value> {
    let setup = Setup::new(GameId::Gomoku, &export.options)?;
    let record = Record::new(setup.options(), &export.moves);
    let mut record = record.map_err(|why| Refusal::of_record("moves", why))?;
    if export.winner.is_some_and(|seat| seat >= record.players.len()) {
        return Err(Refusal::invalid("winner", "the winner is seat 0 or 1"));
    }
    (record.players, record.winner) = (export.players, record.winner.or(export.winner));
    Ok(json!({"text": record.write(export.format)}))
}
