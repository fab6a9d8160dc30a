//! One round: nine cards, placed in turn.

use super::card::DECK_SIZE;
use super::cell::{CELLS, Cell};
use crate::Seat;

pub const SEATS: usize = 2;
/// Under sudden death, a draw in this round stands.
pub const LAST_ROUND: u8 = 5;

/// One of a match's ten cards, by who brought it and its place in that deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DealtCard {
    pub seat: Seat,
    pub place: usize,
}

impl DealtCard {
    pub fn deck_of(seat: Seat) -> Vec<Self> {
        (0..DECK_SIZE).map(|place| Self { seat, place }).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from 1.
    pub number: u8,
    pub starter: Seat,
    pub hands: [Vec<DealtCard>; SEATS],
    /// In the order played.
    pub placed: Vec<(Cell, DealtCard)>,
}

impl Round {
    pub fn first(starter: Seat) -> Self {
        Self { number: 1, starter, hands: [0, 1].map(DealtCard::deck_of), placed: Vec::new() }
    }

    pub fn next(&self, hands: [Vec<DealtCard>; SEATS]) -> Self {
        Self { number: self.number + 1, starter: 1 - self.starter, hands, placed: Vec::new() }
    }

    pub fn turn(&self) -> Seat {
        (self.starter + self.placed.len()) % SEATS
    }

    pub fn is_over(&self) -> bool {
        self.placed.len() == CELLS
    }

    /// Moves a card from the hand of the seat to act to `cell`.
    pub fn place(&mut self, in_hand: usize, cell: Cell) -> DealtCard {
        let card = self.hands[self.turn()].remove(in_hand);
        self.placed.push((cell, card));
        card
    }

    pub fn cells_played_by(&self, seat: Seat) -> Vec<Cell> {
        let turns = self.placed.iter().skip(usize::from(seat != self.starter)).step_by(SEATS);
        turns.map(|&(cell, _)| cell).collect()
    }
}
