//! A puzzle in play: the position, and what is left of its goal.

use super::puzzle::{Goal, GoalKind};
use crate::game::Aim;
use crate::{Played, Refusal, Seat, Table};

pub struct Attempt {
    table: Table,
    /// The attacker's, who in a defence is the solver's opponent.
    aim: Aim,
    is_defence: bool,
}

impl Attempt {
    /// `table` is from [`Setup::resume`](crate::Setup::resume), and `solver` is to act at it.
    pub fn new(table: Table, solver: Seat, goal: Goal) -> Self {
        let is_defence = goal.kind == GoalKind::Defend;
        let scores = table.scores();
        let other = (solver + 1) % scores.len();
        let aim = Aim {
            seat: if is_defence { other } else { solver },
            moves: goal.moves,
            lead: goal.points.map(|points| points.saturating_add(scores[solver] - scores[other])),
            threats_only: false,
        };
        Self { table, aim, is_defence }
    }

    /// Makes the search quick, at the price of overlooking an attack that begins quietly.
    pub fn threats_only(mut self) -> Self {
        self.aim.threats_only = true;
        self
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The actions of the seat to act.
    pub fn legal(&self) -> Vec<String> {
        self.table.turn().map_or(Vec::new(), |seat| self.table.sight(seat).legal())
    }

    /// The moves that the attacker has left.
    pub fn moves_left(&self) -> Option<u8> {
        self.aim.moves
    }

    /// Whether the game is over, or the attacker is to act with no move left.
    pub fn is_over(&self) -> bool {
        self.table.turn().is_none_or(|seat| seat == self.aim.seat && self.aim.moves == Some(0))
    }

    pub fn after(&self, action: &str) -> Result<(Self, Played), Refusal> {
        let (mut table, mut aim) = (self.table.fork(), self.aim);
        let played = table.play(action)?;
        if played.seat == aim.seat {
            aim.moves = aim.moves.map(|moves| moves.saturating_sub(1));
        }
        Ok((Self { table, aim, ..*self }, played))
    }

    /// Whether the solver can still reach the goal against any play.
    pub fn holds(&self) -> bool {
        self.holds_with(0)
    }

    /// As [`Attempt::holds`], if the attacker had so many moves more, or fewer.
    pub fn holds_with(&self, extra_moves: i8) -> bool {
        let moves = self.aim.moves.map(|moves| moves.saturating_add_signed(extra_moves));
        self.table.can_force(Aim { moves, ..self.aim }) != self.is_defence
    }
}
