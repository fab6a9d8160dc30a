//! A match's whole state, with the pieces that are face down.

use serde::Serialize;

use super::options::RuleSet;
use super::piece::{Colour, Piece};
use super::point::{POINTS, Point};
use super::position::{Cell, Position, Removed};
use crate::EndReason;

#[derive(Clone, Debug, PartialEq)]
pub struct ForestAmbush {
    pub(super) rules: RuleSet,
    pub(super) position: Position,
    /// The only secret: the piece under each face-down point.
    pub(super) under: [Option<Piece>; POINTS],
    pub(super) mover: Colour,
    pub(super) forfeit: Option<(Colour, EndReason)>,
}

#[derive(Default, Serialize)]
pub struct Effects {
    pub(super) revealed: Option<Piece>,
    pub(super) removed: Vec<Removed>,
    pub(super) dusk_fell: bool,
}

impl ForestAmbush {
    /// A game with only these pieces left; the rest count as captured.
    pub(super) fn arrange(
        rules: RuleSet,
        mover: Colour,
        face_up: &[(Point, Piece)],
        face_down: &[(Point, Piece)],
    ) -> Self {
        let mut position = Position::empty();
        let mut under = [None; POINTS];
        for &(point, piece) in face_up {
            position[point] = Cell::FaceUp(piece);
        }
        for &(point, piece) in face_down {
            position[point] = Cell::FaceDown;
            under[point.index()] = Some(piece);
        }
        let is_left = |piece| face_up.iter().chain(face_down).any(|&(_, left)| left == piece);
        position.captured = Piece::all().filter(|&piece| !is_left(piece)).collect();
        Self { rules, position, under, mover, forfeit: None }
    }

    pub(super) fn piece_under(&self, point: Point) -> Piece {
        self.under[point.index()].expect("a face-down point has a piece under it")
    }
}
