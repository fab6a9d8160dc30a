//! A match's whole state. None of it is secret.

use serde::Serialize;

use super::options::Rule;
use super::point::Point;
use super::progress::Progress;
use crate::{EndReason, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku {
    pub(super) rule: Rule,
    pub(super) moves: Vec<Point>,
    pub(super) progress: Progress,
    pub(super) line: Option<Vec<Point>>,
    /// The winner, unless it is a draw, and what ended the game.
    pub(super) end: Option<(Option<Seat>, EndReason)>,
}

/// A stone only appears, which the action says already.
#[derive(Serialize)]
pub struct NoEffects {}

impl Gomoku {
    pub(super) fn winner(&self) -> Option<Seat> {
        self.end.and_then(|(winner, _)| winner)
    }
}
