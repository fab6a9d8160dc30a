//! Which move to try first: one that takes much, is hard to take, and has worked elsewhere.

use super::known_deal::KnownDeal;
use super::position::{Move, Position, bits};
use crate::fantasy_kill::card::DECK_SIZE;
use crate::fantasy_kill::cell::CELLS;

/// The weights of a point of margin, of a card that threatens, and of a perfect history.
const POINT: i32 = 64;
const THREAT: i32 = 16;
const HISTORY: i32 = 1024;

/// By cards to come, cell and card: a running mean of how often the move did its job.
#[derive(Default)]
pub struct History([[[i32; 2 * DECK_SIZE + 1]; CELLS]; CELLS + 1]);

impl History {
    pub fn update(&mut self, position: &Position, step: Move, succeeded: bool) {
        let mean = self.entry(position, step);
        // Most moves fail wherever all do, so a failure says less than a success.
        *mean += if succeeded { (HISTORY - *mean) / 8 } else { (-HISTORY - *mean) / 32 };
    }

    #[inline(always)]
    fn entry(&mut self, position: &Position, step: Move) -> &mut i32 {
        &mut self.0[position.cards_to_come() as usize][usize::from(step.cell)]
            [usize::from(step.card)]
    }
}

/// Gives the most promising move each time. Most positions need only one, so nothing is sorted.
pub struct MovePicker {
    /// A move's priority, and below it a byte each for its card and cell.
    entries: [i32; DECK_SIZE * CELLS],
    left: usize,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(deal: &KnownDeal, position: &Position, history: &mut History) -> Self {
        let mut picker = Self { entries: [0; _], left: 0 };
        for cell in bits(position.empty) {
            for card in bits(position.my_hand) {
                let step = Move { card, cell };
                let priority = POINT * deal.margin_after(position, step)
                    - THREAT * deal.exposure(position, step)
                    + *history.entry(position, step) / 2;
                picker.entries[picker.left] =
                    priority << 16 | i32::from(card) << 8 | i32::from(cell);
                picker.left += 1;
            }
        }
        picker
    }
}

impl Iterator for MovePicker {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let entries = &mut self.entries[..self.left];
        let best = (0..entries.len()).max_by_key(|&index| entries[index])?;
        let [cell, card, ..] = entries[best].to_le_bytes();
        self.left -= 1;
        entries[best] = entries[self.left];
        Some(Move { card, cell })
    }
}
