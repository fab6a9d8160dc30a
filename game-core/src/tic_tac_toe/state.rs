//! A match's whole state.

use super::view::View;
use crate::{EndReason, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct TicTacToe {
    pub(super) board: View,
    pub(super) mover: Seat,
    /// The seat that resigned or ran out of time, and which of the two it did.
    pub(super) forfeit: Option<(Seat, EndReason)>,
}

impl TicTacToe {
    pub(super) fn winner(&self) -> Option<Seat> {
        self.forfeit.map(|(loser, _)| 1 - loser).or(self.board.winner())
    }
}
