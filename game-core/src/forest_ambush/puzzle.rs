//! Starting from a puzzle's view, and the exact search for a win or a lead within so many moves.

use super::bots::board::{Board, RANKS, ranks_of};
use super::piece::Colour;
use super::point::POINTS;
use super::state::ForestAmbush;
use crate::game::{Aim, SeatKnowledge};

/// Every piece must be face up.
pub fn resume(known: SeatKnowledge<'_, ForestAmbush>) -> Option<ForestAmbush> {
    let position = &known.view.position;
    position.face_down().next().is_none().then(|| ForestAmbush {
        rules: *known.options,
        position: position.clone(),
        under: [None; POINTS],
        mover: Colour::of_seat(known.seat),
        forfeit: None,
    })
}

pub fn can_force(state: &ForestAmbush, aim: Aim) -> bool {
    let board = Board::new(state.rules, &state.position, state.mover);
    search(&board, &aim, aim.moves.unwrap_or(0))
}

fn search(board: &Board, aim: &Aim, moves: u8) -> bool {
    let is_own_turn = board.mover == aim.seat;
    if let Some(result) = board.result() {
        return result == if is_own_turn { 1 } else { -1 };
    }
    let [own, enemies] = [aim.seat, 1 - aim.seat].map(|side| ranks_of(board.alive, side));
    match aim.lead {
        Some(lead) if is_own_turn && moves == 0 => return worth(own) - worth(enemies) >= lead,
        // A turn of either side removes one enemy at most.
        None if enemies.count_ones() > 2 * u32::from(moves) => return false,
        _ => {}
    }
    let mut after = board.moves().into_iter().map(|step| board.after(step));
    if is_own_turn {
        after.any(|next| search(&next, aim, moves - 1))
    } else {
        after.all(|next| search(&next, aim, moves))
    }
}

/// The points that the other side would get for a set of ranks.
fn worth(ranks: u32) -> i64 {
    (0..RANKS).filter(|rank| ranks >> rank & 1 == 1).map(|rank| 10 * (RANKS - rank) as i64).sum()
}
