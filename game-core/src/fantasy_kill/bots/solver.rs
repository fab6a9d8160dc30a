//! The exact solver. It asks only whether a margin can be reached, which prunes the most, and finds
//! a value by asking again with other targets.

use super::budget::{Budget, Stopped};
use super::known_deal::KnownDeal;
use super::ordering::{History, MovePicker};
use super::position::{Move, Position, bits};
use super::transposition::TranspositionTable;

pub struct Solver<'a, 'e> {
    pub deal: &'a KnownDeal,
    budget: &'a mut Budget<'e>,
    table: TranspositionTable,
    history: History,
}

impl<'a, 'e> Solver<'a, 'e> {
    pub fn new(deal: &'a KnownDeal, budget: &'a mut Budget<'e>) -> Self {
        let table = TranspositionTable::new(deal.start.cards_to_come());
        Self { deal, budget, table, history: History::default() }
    }

    /// The mover's final margin under perfect play. A good `guess` saves time.
    pub fn value(&mut self, position: &Position, guess: i32) -> Result<i32, Stopped> {
        let unit = self.deal.margin_unit;
        let mut value = guess - guess % unit;
        if self.reaches(position, value)? {
            while self.reaches(position, value + unit)? {
                value += unit;
            }
        } else {
            value -= unit;
            while !self.reaches(position, value)? {
                value -= unit;
            }
        }
        Ok(value)
    }

    /// Whether `step` secures a final margin of `target` or more.
    #[inline(always)]
    pub fn secures(
        &mut self,
        position: &Position,
        step: Move,
        target: i32,
    ) -> Result<bool, Stopped> {
        Ok(!self.reaches(&self.deal.play(position, step), self.deal.margin_unit - target)?)
    }

    /// Whether the mover can force a final margin of `target` or more.
    pub fn reaches(&mut self, position: &Position, target: i32) -> Result<bool, Stopped> {
        // So near the end, trying every move is cheaper than ordering or remembering them.
        match position.cards_to_come() {
            0 => Ok(position.margin >= target),
            1 => Ok(self.last_reaches(position, target)),
            2 => Ok(self.second_last_reaches(position, target)),
            3 => Ok(self.third_last_reaches(position, target)),
            _ => self.search(position, target),
        }
    }

    #[inline(never)]
    fn search(&mut self, position: &Position, target: i32) -> Result<bool, Stopped> {
        let key = position.key();
        let (least, most) = self.table.bounds(key).into_inner();
        if target <= least || target > most {
            return Ok(target <= least);
        }
        self.budget.spend_node()?;
        for step in MovePicker::new(self.deal, position, &mut self.history) {
            let succeeded = self.secures(position, step, target)?;
            self.history.update(position, step, succeeded);
            if succeeded {
                self.table.store(key, target..=most);
                return Ok(true);
            }
        }
        self.table.store(key, least..=target - self.deal.margin_unit);
        Ok(false)
    }

    #[inline(always)]
    fn last_reaches(&self, position: &Position, target: i32) -> bool {
        let only = |set: u16| set.trailing_zeros() as u8;
        let step = Move { card: only(position.my_hand), cell: only(position.empty) };
        // A move never costs its maker anything.
        position.margin >= target || self.deal.margin_after(position, step) >= target
    }

    #[inline(always)]
    fn second_last_reaches(&self, position: &Position, target: i32) -> bool {
        for cell in bits(position.empty) {
            for card in bits(position.my_hand) {
                if !self.last_reaches(&self.deal.play(position, Move { card, cell }), 1 - target) {
                    return true;
                }
            }
        }
        false
    }

    /// Most of the time goes here. The loops are written out, as `any` is not inlined this deep.
    fn third_last_reaches(&self, position: &Position, target: i32) -> bool {
        for cell in bits(position.empty) {
            for card in bits(position.my_hand) {
                let next = self.deal.play(position, Move { card, cell });
                if !self.second_last_reaches(&next, 1 - target) {
                    return true;
                }
            }
        }
        false
    }
}
