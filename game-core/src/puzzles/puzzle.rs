//! A puzzle, as the files in `web/puzzles/` hold it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    /// From 1 to 5.
    pub grade: u8,
    pub goal: Goal,
    pub options: Value,
    /// The solver, who is to act.
    pub seat: Seat,
    /// Every seat's actions, the solver's first.
    pub solution: Vec<String>,
    pub view: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub kind: GoalKind,
    /// The attacker's own moves, or `None` for the rest of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GoalKind {
    /// Win within `moves`.
    Win,
    /// Leave the opponent no win within `moves`.
    Defend,
    /// Be `points` better off after `moves` and the reply to the last.
    Gain,
}

impl Goal {
    pub const fn win(moves: Option<u8>) -> Self {
        Self { kind: GoalKind::Win, moves, points: None }
    }

    pub const fn defend(moves: u8) -> Self {
        Self { kind: GoalKind::Defend, moves: Some(moves), points: None }
    }

    pub const fn gain(moves: u8, points: i64) -> Self {
        Self { kind: GoalKind::Gain, moves: Some(moves), points: Some(points) }
    }
}
