//! What a placed card takes, and in what order. The bots have a faster route to the same answer.

use std::collections::VecDeque;

use serde::Serialize;

use super::card::Card;
use super::cell::{Cell, Side};
use super::grid::{Grid, Placed};
use super::options::{Chain, Options};
use crate::Seat;

/// All that one placement did.
#[derive(Debug, Serialize)]
pub struct PlacementResult {
    pub cell: Cell,
    pub card: Card,
    /// The card's sides that made Same, if that took anything.
    pub same: Vec<Side>,
    /// And those that made Plus.
    pub plus: Vec<Side>,
    /// In the order in which to show them.
    pub captures: Vec<Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "lowercase")]
pub enum Capture {
    Same { from: Cell, cell: Cell },
    Plus { from: Cell, cell: Cell },
    Basic { from: Cell, cell: Cell },
    Wall { from: Cell, wall: Side },
    Chain { from: Cell, cell: Cell },
}

/// Puts `card` on an empty `cell`, and turns what it takes.
pub fn place(
    grid: &mut Grid,
    options: &Options,
    seat: Seat,
    card: Card,
    cell: Cell,
) -> PlacementResult {
    grid.board.insert(cell, Placed { owner: seat, card: card.clone() });
    let mut attack = Attack { grid, options, seat, captures: Vec::new() };
    // Both are judged before any card turns, since a card that one takes may count for the other.
    let (same, plus) = (attack.same(cell), attack.plus(cell));
    let mut chaining = VecDeque::new();
    chaining.extend(attack.take(cell, &same, |from, cell| Capture::Same { from, cell }));
    chaining.extend(attack.take(cell, &plus, |from, cell| Capture::Plus { from, cell }));
    let beaten =
        attack.take(cell, &attack.beaten(cell), |from, cell| Capture::Basic { from, cell });
    attack.take_walls(cell);
    match options.chain {
        Chain::All => chaining.extend(beaten),
        Chain::Special => {}
        Chain::Off => chaining.clear(),
    }
    while let Some(link) = chaining.pop_front() {
        let sides = attack.beaten(link);
        chaining.extend(attack.take(link, &sides, |from, cell| Capture::Chain { from, cell }));
    }
    PlacementResult { cell, card, same, plus, captures: attack.captures }
}

struct Attack<'a> {
    grid: &'a mut Grid,
    options: &'a Options,
    seat: Seat,
    captures: Vec<Capture>,
}

impl Attack<'_> {
    fn same(&self, cell: Cell) -> Vec<Side> {
        let is_equal = |&side: &Side| {
            let facing = match cell.neighbour(side) {
                Some(_) => self.printed_facing(cell, side),
                None => self.grid.border_for_same(self.options, side),
            };
            facing == Some(self.printed(cell, side))
        };
        let sides = Side::ALL.into_iter().filter(is_equal).collect();
        if self.options.same { self.if_it_takes(cell, sides) } else { Vec::new() }
    }

    fn plus(&self, cell: Cell) -> Vec<Side> {
        let sum = |side| Some(self.printed(cell, side) + self.printed_facing(cell, side)?);
        let takes = |&side: &Side| {
            let alike =
                Side::ALL.into_iter().filter(|&it| sum(it).is_some() && sum(it) == sum(side));
            !self.if_it_takes(cell, alike.collect()).is_empty()
        };
        Side::ALL.into_iter().filter(|side| self.options.plus && takes(side)).collect()
    }

    /// `sides`, if they are two or more and an enemy is behind one of them; else none.
    fn if_it_takes(&self, cell: Cell, sides: Vec<Side>) -> Vec<Side> {
        let has_enemy = sides.iter().any(|&side| self.enemy(cell, side).is_some());
        if sides.len() >= 2 && has_enemy { sides } else { Vec::new() }
    }

    /// The sides on which the card at `cell` beats an enemy by the basic rule.
    fn beaten(&self, cell: Cell) -> Vec<Side> {
        let wins = |&side: &Side| {
            let is_weaker =
                |enemy| self.strength(enemy, side.opposite()) < self.strength(cell, side);
            self.enemy(cell, side).is_some_and(is_weaker)
        };
        Side::ALL.into_iter().filter(wins).collect()
    }

    /// Turns the enemies on these sides of `from`, and gives their cells.
    fn take(&mut self, from: Cell, sides: &[Side], rule: fn(Cell, Cell) -> Capture) -> Vec<Cell> {
        let taken: Vec<Cell> = sides.iter().filter_map(|&side| self.enemy(from, side)).collect();
        for &cell in &taken {
            self.grid.board.entry(cell).and_modify(|placed| placed.owner = self.seat);
            self.captures.push(rule(from, cell));
        }
        taken
    }

    fn take_walls(&mut self, from: Cell) {
        for side in Side::ALL.into_iter().filter(|&side| from.neighbour(side).is_none()) {
            let strength = self.strength(from, side);
            if let Some(wall) = self.grid.walls.as_mut().and_then(|walls| walls.get_mut(&side))
                && strength > wall.value as i8
                && wall.owner != Some(self.seat)
            {
                wall.owner = Some(self.seat);
                self.captures.push(Capture::Wall { from, wall: side });
            }
        }
    }

    fn enemy(&self, cell: Cell, side: Side) -> Option<Cell> {
        let is_hostile =
            |it: &Cell| self.grid.board.get(it).is_some_and(|it| it.owner != self.seat);
        cell.neighbour(side).filter(is_hostile)
    }

    fn printed(&self, cell: Cell, side: Side) -> i8 {
        self.grid.board[&cell].card.edge(side)
    }

    fn printed_facing(&self, cell: Cell, side: Side) -> Option<i8> {
        Some(self.grid.board.get(&cell.neighbour(side)?)?.card.edge(side.opposite()))
    }

    /// An edge after elements. It may be below 1 or above 10.
    fn strength(&self, cell: Cell, side: Side) -> i8 {
        self.printed(cell, side) + self.grid.bonus(self.options, cell, &self.grid.board[&cell].card)
    }
}
