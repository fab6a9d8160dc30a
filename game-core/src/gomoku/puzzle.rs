//! Starting from a puzzle's view, and the exact search for a win within so many stones.

use super::bots::Board;
use super::bots::shapes::Threat;
use super::grid::{Grid, Stone};
use super::options::Rule;
use super::point::Point;
use super::state::Gomoku;
use crate::game::{Aim, SeatKnowledge};

/// The search knows no fouls, overlines or openings, so puzzles are freestyle.
pub fn resume(known: SeatKnowledge<'_, Gomoku>) -> Option<Gomoku> {
    let (rule, ..) = known.live_position().filter(|(rule, ..)| *rule == Rule::Freestyle)?;
    let progress = Some(known.view.progress()).filter(|it| it.step().is_none())?;
    Some(Gomoku { rule, moves: known.view.moves.clone(), progress, line: None, end: None })
}

pub fn can_force(state: &Gomoku, aim: Aim) -> bool {
    let mover = state.progress.mover();
    let board = Board::new(state.rule, &Grid::after(&state.moves), mover);
    let is_attackers_turn = state.progress.turn() == aim.seat;
    let attacker = if is_attackers_turn { mover } else { mover.other() };
    let mut search = Search { board, attacker, threats_only: aim.threats_only };
    let stones = aim.moves.unwrap_or(0);
    if is_attackers_turn { search.attack_wins(stones) } else { search.defence_fails(stones) }
}

struct Search {
    board: Board,
    attacker: Stone,
    threats_only: bool,
}

impl Search {
    /// Whether the attacker, who is to move, makes five within so many stones.
    fn attack_wins(&mut self, stones: u8) -> bool {
        if stones == 0 {
            return false;
        }
        if self.board.can_make(self.attacker, Threat::Five) {
            return true;
        }
        let wins_with = |search: &mut Self, point| search.after(point, stones - 1);
        let mut blocks = self.board.points_making(self.attacker.other(), Threat::Five);
        match (stones, blocks.next()) {
            (1, _) => false,
            (_, Some(block)) => wins_with(self, block),
            (2, None) => self.board.fours(self.attacker).any(|point| wins_with(self, point)),
            _ => self.points_by_threat().any(|point| wins_with(self, point)),
        }
    }

    /// Whether the same holds after every move of the defender, who is to move.
    fn defence_fails(&mut self, stones: u8) -> bool {
        if stones == 0 || self.board.can_make(self.attacker.other(), Threat::Five) {
            return false;
        }
        let mut fives = self.board.points_making(self.attacker, Threat::Five);
        match (fives.next(), fives.next()) {
            (Some(_), Some(_)) => true,
            (Some(block), None) => self.after(block, stones),
            _ if stones == 1 => false,
            _ if self.threats_only && !self.board.can_make(self.attacker, Threat::OpenFour) => {
                false
            }
            _ => self.points_by_threat().all(|point| self.after(point, stones)),
        }
    }

    /// Whether the attacker wins once a stone is on `point`.
    fn after(&mut self, point: Point, stones: u8) -> bool {
        self.board.place(point);
        let wins = if self.board.mover() == self.attacker {
            self.attack_wins(stones)
        } else {
            self.defence_fails(stones)
        };
        self.board.take_back();
        wins
    }

    /// Every empty point, the attacker's strongest first, as those are the ones to take or to deny.
    fn points_by_threat(&self) -> impl Iterator<Item = Point> + use<> {
        let making = |threat| self.board.points_making(self.attacker, threat);
        let mut sets = [
            making(Threat::OpenFour),
            making(Threat::FourThree),
            making(Threat::DoubleThree),
            self.board.fours(self.attacker),
            self.board.near_points(),
            self.board.empty_points(),
        ];
        // A threat is made within reach of other stones.
        let count =
            sets.len() - usize::from(self.threats_only && self.board.mover() == self.attacker);
        std::iter::from_fn(move || {
            let point = sets[..count].iter_mut().find_map(Iterator::next)?;
            sets.iter_mut().for_each(|set| set.remove(point));
            Some(point)
        })
    }
}
