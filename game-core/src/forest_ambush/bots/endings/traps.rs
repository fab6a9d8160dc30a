//! Playing a drawn ending so that a fallible opponent is likeliest to go wrong.

use super::Endings;
use crate::forest_ambush::bots::board::{Board, Move};

/// The opponent's turns to look ahead.
const REPLIES: u32 = 2;
/// How likely a reply is that hangs a piece, beside one that does not.
const BLUNDER_ODDS: f32 = 0.05;

impl Endings {
    /// Of the `moves` that hold the draw, the most promising.
    pub fn best_trap(&self, board: &Board, moves: &[Move]) -> Option<Move> {
        let prospects =
            moves.iter().filter_map(|&step| Some((step, self.trap_chance(board, step, REPLIES)?)));
        prospects.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(step, _)| step)
    }

    /// The chance that the opponent loses within so many `replies`. `None` if `step` loses.
    fn trap_chance(&self, board: &Board, step: Move, replies: u32) -> Option<f32> {
        let next = board.after(step);
        if self.final_result(&next) > 0 {
            return None;
        }
        if next.result().is_some() {
            return Some(0.0);
        }
        let (mut trap_chance, mut total_odds) = (0.0, 0.0);
        for after_reply in next.moves().into_iter().map(|reply| next.after(reply)) {
            let is_won = self.final_result(&after_reply) > 0;
            let mut hangs_piece = false;
            after_reply.for_each_attack(|_| hangs_piece = is_won);
            let odds = if hangs_piece { BLUNDER_ODDS } else { 1.0 };
            total_odds += odds;
            if is_won {
                trap_chance += odds;
            } else if replies > 1 && after_reply.result().is_none() {
                let moves = after_reply.moves().into_iter();
                let later =
                    moves.filter_map(|step| self.trap_chance(&after_reply, step, replies - 1));
                // A chance now is worth more than the same chance later, which may never be taken.
                trap_chance += odds * 0.9 * later.fold(0.0, f32::max);
            }
        }
        Some(trap_chance / total_odds)
    }

    fn final_result(&self, board: &Board) -> i32 {
        board.result().or_else(|| self.result(board)).unwrap_or(0)
    }
}
