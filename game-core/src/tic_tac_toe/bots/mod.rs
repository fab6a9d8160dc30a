//! Tic-tac-toe has no bots of its own, and uses the generic one.

use super::TicTacToe;
use crate::Seat;
use crate::game::SeatKnowledge;
use crate::generic_bot::GenericBot;
use crate::seed::SeededRng;

impl GenericBot for TicTacToe {
    fn sample_state(known: SeatKnowledge<'_, Self>, mover: Seat, _rng: &mut SeededRng) -> Self {
        Self { board: known.view.clone(), mover, forfeit: None }
    }
}
