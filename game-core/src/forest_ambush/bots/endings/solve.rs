//! Retrograde analysis of one class: first the positions that an attack decides, then those one
//! turn before them, and so on for as many turns as the rules allow.

use std::ops::Range;

use super::Endings;
use super::classes::Lineup;
use super::table::{Distance, Squares, Table};
use crate::forest_ambush::bots::board::{RANKS, both_go, may_attack, side_and_rank};
use crate::forest_ambush::bots::geometry::{CAMPS, NEIGHBOURS, bit, set_bits};
use crate::forest_ambush::position::QUIET_LIMIT;

struct Solver<'a> {
    smaller: &'a Endings,
    lineup: Lineup,
    /// The places in the lineup of the side whose turn is 0, and of the other.
    places: [Range<usize>; 2],
    shelter: u32,
    table: Table,
    /// For each position, the sign of the mover's best attack, if it has one.
    attacks: Vec<Option<i8>>,
}

pub fn solve(smaller: &Endings, lineup: Lineup, dusk_rules: bool) -> Table {
    let side = |place: usize| side_and_rank(lineup.pieces[place]).0;
    let split = (0..lineup.count).take_while(|&place| side(place) == side(0)).count();
    let mut solver = Solver {
        smaller,
        lineup,
        places: [0..split, split..lineup.count],
        shelter: if dusk_rules { 0 } else { CAMPS },
        table: Table::drawn(lineup.count),
        attacks: Vec::new(),
    };
    let size = solver.table.distances.len();
    solver.attacks = (0..size).map(|index| solver.best_attack(index)).collect();

    let mut candidates: Vec<usize> = (0..size).filter(|&it| solver.attacks[it].is_some()).collect();
    let mut looked_at_in_round = vec![0; size];
    for turns in 1..=QUIET_LIMIT as Distance {
        // All are judged before any is stored, so that each sees only shorter distances.
        let evaluate = |index| Some((index, solver.decided_result(index)?));
        let decided: Vec<(usize, i8)> = candidates.drain(..).filter_map(evaluate).collect();
        for &(index, result) in &decided {
            solver.table.distances[index] = result * turns;
        }
        for (index, _) in decided {
            solver.for_each_predecessor(index, |earlier| {
                if solver.table.distances[earlier] == 0 && looked_at_in_round[earlier] != turns {
                    looked_at_in_round[earlier] = turns;
                    candidates.push(earlier);
                }
            });
        }
    }
    solver.table.measure_edge();
    solver.table
}

impl Solver<'_> {
    fn occupied(&self, squares: Squares) -> u32 {
        squares[..self.lineup.count].iter().fold(0, |occupied, &square| occupied | bit(square))
    }

    fn best_attack(&self, index: usize) -> Option<i8> {
        let (squares, turn) = self.table.position(index);
        if self.occupied(squares).count_ones() as usize != self.lineup.count {
            return None;
        }
        let mut best = None;
        for attacker in self.places[turn].clone() {
            let reach = NEIGHBOURS[usize::from(squares[attacker])] & !self.shelter;
            for victim in self.places[1 - turn].clone().filter(|&it| reach & bit(squares[it]) != 0)
            {
                best = best.max(self.result_of_attack(squares, attacker, victim));
            }
        }
        best
    }

    fn result_of_attack(&self, squares: Squares, attacker: usize, victim: usize) -> Option<i8> {
        let Lineup { pieces, count } = self.lineup;
        let (_, attacking) = side_and_rank(pieces[attacker]);
        let (defender, attacked) = side_and_rank(pieces[victim]);
        if !may_attack(attacking, attacked) {
            return None;
        }
        let (mut left, mut square_of) = (0, [0; 2 * RANKS]);
        for place in 0..count {
            let is_gone = place == victim || place == attacker && both_go(attacking, attacked);
            left |= u32::from(!is_gone) << pieces[place];
            square_of[usize::from(pieces[place])] =
                squares[if place == attacker { victim } else { place }];
        }
        Some(-self.smaller.result_after_attack(left, &square_of, defender))
    }

    /// 1 if the distances stored so far show a win for the mover, and −1 if they show a loss.
    fn decided_result(&self, index: usize) -> Option<i8> {
        let (squares, turn) = self.table.position(index);
        let result_after = |next| -self.table.distances[self.table.index(next, 1 - turn)].signum();
        let mut best = self.attacks[index];
        self.for_each_step(squares, turn, |next| best = best.max(Some(result_after(next))));
        // With nothing else to do, the mover passes.
        Some(best.unwrap_or_else(|| result_after(squares))).filter(|&result| result != 0)
    }

    /// A step can be taken back, so the predecessors are the other side's steps, and its pass.
    fn for_each_predecessor(&self, index: usize, mut visit: impl FnMut(usize)) {
        let (squares, turn) = self.table.position(index);
        let mut visit_all =
            |earlier| self.table.all_indices(earlier, 1 - turn).for_each(&mut visit);
        visit_all(squares);
        self.for_each_step(squares, 1 - turn, visit_all);
    }

    fn for_each_step(&self, squares: Squares, turn: usize, mut visit: impl FnMut(Squares)) {
        let empty = !self.occupied(squares);
        for place in self.places[turn].clone() {
            for to in set_bits(NEIGHBOURS[usize::from(squares[place])] & empty) {
                let mut next = squares;
                next[place] = to;
                visit(next);
            }
        }
    }
}
