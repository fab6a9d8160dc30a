//! The network evaluation. It has one part for a position's value and one for the ratings of its
//! moves. Both start from learnt numbers for each window, and the three rules share those.

pub mod head;
pub mod policy;
pub mod value;
mod weights;

use self::head::{HEADS, Head};
use self::policy::{Messages, PolicyRows};
use self::value::{Sum, ValueRows};
pub use self::weights::*;
use super::board::Board;
use super::evaluator::{Evaluator, RatedMove, read_numbers};
use super::lines::WINDOWS;
use super::{Rule, Stone};

/// The numbers in a weights file: the value's rows, the policy's rows, and then each head.
pub const NUMBERS: usize = WINDOWS * (value::WIDTH + policy::ROW) + HEADS * head::NUMBERS;

pub struct Network {
    value_rows: ValueRows,
    /// By the colour to move.
    policy_rows: [PolicyRows; 2],
    /// By rule, and then by the colour to move.
    heads: Vec<[Head; 2]>,
}

impl Network {
    /// `None` if this is not the size of a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == NUMBERS * size_of::<i16>()).then(|| Self::new(&read_numbers(bytes)))
    }

    pub fn new(numbers: &[i16]) -> Self {
        assert_eq!(numbers.len(), NUMBERS, "these are not the network's weights");
        let (value_rows, rest) = numbers.split_at(WINDOWS * value::WIDTH);
        let (policy_rows, heads) = rest.split_at(WINDOWS * policy::ROW);
        let windows = super::lines::windows();
        let head =
            |rule, mover| Head::new(&heads[head::number(rule, mover) * head::NUMBERS..], mover);
        Self {
            value_rows: ValueRows::new(value_rows, &windows),
            policy_rows: Stone::BOTH.map(|mover| PolicyRows::new(policy_rows, &windows, mover)),
            heads: Rule::ALL.iter().map(|&rule| Stone::BOTH.map(|it| head(rule, it))).collect(),
        }
    }

    #[inline]
    fn head(&self, board: &Board) -> &Head {
        &self.heads[board.rule() as usize][board.mover() as usize]
    }
}

impl Evaluator for Network {
    type Sum = Sum;
    type Scratch = Messages;

    fn sum(&self, board: &Board) -> Sum {
        self.value_rows.sum(board)
    }

    fn add_latest_stone(&self, sum: &mut Sum, board: &Board) {
        value::add_latest_stone(&self.value_rows, sum, board);
    }

    fn value(&self, sum: &Sum, board: &Board) -> i32 {
        head::value(self.head(board), sum)
    }

    fn rate(&self, sum: &Sum, board: &Board, moves: &mut [RatedMove], messages: &mut Messages) {
        let query = head::query(self.head(board), sum);
        policy::rate(&self.policy_rows[board.mover() as usize], &query, board, moves, messages);
    }
}
