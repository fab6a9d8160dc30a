//! Which actions are legal, and why the others are not.

use super::action::Action;
use super::options::RuleSet;
use super::piece::{AttackResult, Colour, Piece};
use super::point::Point;
use super::position::{Cell, Position};
use crate::Refusal;

const NOT_FACE_DOWN: Refusal = Refusal::new("not_face_down", "no face-down piece is there to flip");
const NO_PIECE: Refusal = Refusal::new("no_piece", "no piece is there to move");
const FACE_DOWN: Refusal = Refusal::new("face_down", "a face-down piece cannot move");
const NOT_YOURS: Refusal = Refusal::new("not_yours", "that piece belongs to the other side");
const NOT_ADJACENT: Refusal = Refusal::new("not_adjacent", "a piece moves along exactly one line");
const TARGET_FACE_DOWN: Refusal =
    Refusal::new("target_face_down", "a face-down piece cannot be attacked");
const OWN_PIECE: Refusal = Refusal::new("own_piece", "one of your own pieces is there");
const IN_CAMP: Refusal = Refusal::new("in_camp", "that piece is safe in a camp");
const TOO_STRONG: Refusal = Refusal::new("too_strong", "that piece is too strong to attack");
const MUST_MOVE: Refusal =
    Refusal::new("must_move", "you may pass only when nothing else is legal");

impl RuleSet {
    pub fn is_dusk(self, position: &Position) -> bool {
        self == Self::Dusk && position.face_down().next().is_none()
    }

    /// How it would end if `attacker` stood beside `target` and attacked it.
    pub fn attack(
        self,
        position: &Position,
        attacker: Piece,
        target: Point,
    ) -> Option<AttackResult> {
        let Cell::FaceUp(victim) = position[target] else {
            return None;
        };
        if victim.colour == attacker.colour || self.shelters(position, target) {
            return None;
        }
        attacker.rank.attack(victim.rank)
    }

    fn shelters(self, position: &Position, point: Point) -> bool {
        point.is_camp() && !self.is_dusk(position)
    }

    pub fn legal(self, position: &Position, mover: Colour) -> Vec<Action> {
        if position.winners().is_some() {
            return Vec::new();
        }
        let mut actions: Vec<Action> = position.face_down().map(Action::Flip).collect();
        for (from, piece) in position.face_up(mover) {
            for to in from.neighbours() {
                if position[to] == Cell::Empty || self.attack(position, piece, to).is_some() {
                    actions.push(Action::Move { from, to });
                }
            }
        }
        if actions.is_empty() {
            actions.push(Action::Pass);
        }
        actions
    }

    pub fn check(self, position: &Position, mover: Colour, action: Action) -> Result<(), Refusal> {
        if position.winners().is_some() {
            return Err(Refusal::GAME_OVER);
        }
        match action {
            Action::Flip(point) if position[point] == Cell::FaceDown => Ok(()),
            Action::Flip(_) => Err(NOT_FACE_DOWN),
            Action::Move { from, to } => self.check_move(position, mover, from, to),
            Action::Pass if self.legal(position, mover) == [Action::Pass] => Ok(()),
            Action::Pass => Err(MUST_MOVE),
        }
    }

    fn check_move(
        self,
        position: &Position,
        mover: Colour,
        from: Point,
        to: Point,
    ) -> Result<(), Refusal> {
        let piece = match position[from] {
            Cell::Empty => return Err(NO_PIECE),
            Cell::FaceDown => return Err(FACE_DOWN),
            Cell::FaceUp(piece) if piece.colour != mover => return Err(NOT_YOURS),
            Cell::FaceUp(piece) => piece,
        };
        if !from.touches(to) {
            return Err(NOT_ADJACENT);
        }
        match position[to] {
            Cell::Empty => Ok(()),
            Cell::FaceDown => Err(TARGET_FACE_DOWN),
            Cell::FaceUp(victim) if victim.colour == mover => Err(OWN_PIECE),
            Cell::FaceUp(_) if self.shelters(position, to) => Err(IN_CAMP),
            Cell::FaceUp(victim) if piece.rank.attack(victim.rank).is_none() => Err(TOO_STRONG),
            Cell::FaceUp(_) => Ok(()),
        }
    }
}
