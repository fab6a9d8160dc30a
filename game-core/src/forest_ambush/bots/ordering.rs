//! Trying the likeliest moves first.

use super::board::{BOMB, Board, Move, both_go};
use super::geometry::set_bits;

/// The board has 56 lines, and there are at most 20 flips.
const MOST_MOVES: usize = 80;
const HISTORY_LIMIT: i32 = 1 << 14;
const FIRST: i32 = 1 << 20;
const ATTACKS: i32 = 1 << 18;

/// How often each move has caused a cut-off, by side, square and destination.
pub struct History(Vec<[[i16; 32]; 32]>);

impl History {
    pub fn new() -> Self {
        Self(vec![[[0; 32]; 32]; 2])
    }

    fn of(&self, side: usize, step: Move) -> i32 {
        self.0[side][usize::from(step.from & 31)][usize::from(step.to & 31)].into()
    }

    /// Old counts fade as new ones come, so they stay within the limit.
    pub fn update(&mut self, side: usize, step: Move, amount: i32) {
        let old = self.of(side, step);
        let new = old + amount - old * amount.abs() / HISTORY_LIMIT;
        self.0[side][usize::from(step.from & 31)][usize::from(step.to & 31)] = new as i16;
    }
}

/// A position's moves. Most nodes need only the first few, so they are picked rather than sorted.
pub struct MovePicker {
    /// Each is a priority above the move's two squares.
    packed: [i32; MOST_MOVES],
    count: usize,
}

impl MovePicker {
    pub fn new(
        board: &Board,
        history: &History,
        table_move: Option<Move>,
        with_flips: bool,
    ) -> Self {
        let mut list = Self { packed: [0; MOST_MOVES], count: 0 };
        let mut add = |step: Move, priority: i32| {
            let priority = if Some(step) == table_move { FIRST - 1 } else { priority };
            list.packed[list.count] =
                priority << 10 | i32::from(step.from) << 5 | i32::from(step.to);
            list.count += 1;
        };
        board.for_each_attack(|attack| add(attack, ATTACKS + gain(board, attack)));
        board.for_each_step(|step| add(step, history.of(board.mover, step)));
        if with_flips {
            // A flip costs many nodes, so the steps get their chance to cut it off.
            for flip in set_bits(board.down).map(Move::flip) {
                add(flip, history.of(board.mover, flip) - 2 * HISTORY_LIMIT);
            }
        }
        list
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}

impl Iterator for MovePicker {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let rest = &mut self.packed[..self.count];
        let (index, &best) = rest.iter().enumerate().max_by_key(|&(_, packed)| packed)?;
        self.count -= 1;
        rest[index] = rest[self.count];
        Some(Move { from: (best >> 5 & 31) as u8, to: (best & 31) as u8 })
    }
}

/// A rough measure of what an attack wins.
pub fn gain(board: &Board, attack: Move) -> i32 {
    let worth = |rank: u8| if rank == BOMB { 7 } else { 10 - i32::from(rank) };
    let (attacker, victim) = (board.rank(attack.from), board.rank(attack.to));
    worth(victim) - if both_go(attacker, victim) { worth(attacker) } else { 0 }
}
