//! Gomoku's trainer, and the arena's extra opponents.

pub mod book;
mod fit;
mod games;
pub mod gomocup;
mod network;
pub mod self_play;
mod tables;
#[cfg(test)]
mod tests;
pub mod train;

use game_core::gomoku_engine::{self as engine, Point, Rule};
use game_core::{Effort, Setup};
use serde_json::Value;

use crate::Result;

pub fn rule_of(setup: &Setup) -> Result<Rule> {
    Ok(serde_json::from_value(setup.options()["rule"].clone())?)
}

fn moves_in(view: &Value) -> Result<Vec<Point>> {
    let names: Vec<String> = serde_json::from_value(view["moves"].clone())?;
    names.iter().map(|name| Ok(name.parse()?)).collect()
}

/// What `hard` would play, and in how many nodes, if it had the tables in place of the network.
pub fn choose_by_tables(
    setup: &Setup,
    view: &Value,
    effort: &Effort<'_>,
) -> Result<Option<(String, u64)>> {
    let board = games::board_after(rule_of(setup)?, &moves_in(view)?);
    let chosen = engine::hard_with(board, &*engine::tables::TUNED, effort);
    Ok(chosen.map(|(point, nodes)| (point.to_string(), nodes)))
}
