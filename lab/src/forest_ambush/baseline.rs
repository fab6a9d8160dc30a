//! The arena's fixed opponent: plain alpha-beta on material, with 10,000 nodes a move. Leave it as
//! it is, or scores against it can no longer be compared.

use game_core::forest_ambush_bots::board::{Board, Move, RANKS, ranks_of};
use game_core::forest_ambush_bots::board_from_view;
use game_core::{Effort, Level, Seat, Setup};
use serde_json::Value;

use crate::Result;

const NODES: u64 = 10_000;
const MAX_DEPTH: i32 = 40;
/// By rank. With the rules' own, flatter points it trades its way into draws.
const WORTH: [i32; RANKS] = [200, 140, 110, 85, 65, 50, 40, 30, 30, 100];
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

/// Deepens while nodes are left.
pub fn choose(setup: &Setup, seat: Seat, view: &Value, seed: u64) -> Result<(String, u64)> {
    let board = board_from_view(setup.options(), view, seat)?;
    let mut moves = board.moves();
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    // Of moves that are worth the same, the first is played. Material alone gives no reason to
    // close in on anything, so the ranking bot's step or attack goes first, and flips go last.
    let easy_choice = setup.sight(seat, view)?.choose(Level::Easy, &Effort::new(seed));
    let easy_choice = easy_choice.map(|choice| choice.action);
    moves.sort_by_cached_key(|step| (step.is_flip(), Some(step.to_string()) != easy_choice));

    let mut search = Search { nodes: 0 };
    let finished = (1..=MAX_DEPTH).map_while(|depth| search.best_index(&board, &moves, depth));
    let best = finished.last().unwrap_or(0);
    Ok((moves[best].to_string(), search.nodes))
}

/// Its methods give `None` once the nodes have run out.
struct Search {
    nodes: u64,
}

impl Search {
    fn best_index(&mut self, board: &Board, moves: &[Move], depth: i32) -> Option<usize> {
        let (mut alpha, mut best) = (-INFINITY, 0);
        for (index, &step) in moves.iter().enumerate() {
            let value = if step.is_flip() {
                // Every outcome is searched, and so less deeply.
                let outcomes = board.after_each_flip(step.to);
                let values =
                    outcomes.map(|next| self.value(&next, (depth - 1).min(2), -INFINITY, INFINITY));
                -values.sum::<Option<i32>>()? / board.hidden.count_ones() as i32
            } else {
                -self.value(&board.after(step), depth - 1, -INFINITY, -alpha)?
            };
            if value > alpha {
                (alpha, best) = (value, index);
            }
        }
        Some(best)
    }

    fn value(&mut self, board: &Board, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes == NODES {
            return None;
        }
        self.nodes += 1;
        if let Some(result) = board.result() {
            return Some(result * (WIN + depth));
        }
        let mut moves = Vec::new();
        board.for_each_attack(|attack| moves.push(attack));
        if depth <= 0 {
            // Beyond the horizon only attacks are tried, and the mover may decline them.
            alpha = alpha.max(material(board, board.mover) - material(board, 1 - board.mover));
        } else {
            board.for_each_step(|step| moves.push(step));
            // Below the root, a flip counts as a move that changes nothing.
            if moves.is_empty() || board.down != 0 {
                moves.push(Move::PASS);
            }
        }
        for step in moves {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(-self.value(&board.after(step), depth - 1, -beta, -alpha)?);
        }
        Some(alpha)
    }
}

fn material(board: &Board, side: usize) -> i32 {
    let ranks = ranks_of(board.alive, side);
    (0..RANKS).filter(|rank| ranks & 1 << rank != 0).map(|rank| WORTH[rank]).sum()
}
