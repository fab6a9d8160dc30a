//! Expectiminimax: principal-variation search at the players' nodes, with iterative deepening.

use super::board::{Board, Move};
use super::endings::Endings;
use super::evaluation::{Evaluator, PROVEN, WIN, Weights};
use super::ordering::{History, MovePicker};
use super::transposition::{TranspositionTable, Window};
use crate::Effort;

const MAX_DEPTH: i32 = 60;
const NODES_BETWEEN_POLLS: u64 = 512;

/// The outcome of a search.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub best: Move,
    /// For the mover, within ± [`WIN`].
    pub value: i32,
}

pub struct Search<'a> {
    evaluator: Evaluator,
    endings: Option<&'a Endings>,
    pub(super) table: TranspositionTable,
    history: History,
    /// The hashes of the positions above the present one.
    path: Vec<u64>,
    /// Whether to prune on estimates. Without, the result is exactly that of plain expectiminimax.
    pub(crate) selective: bool,
    effort: Effort<'a>,
    pub nodes: u64,
    /// The first iteration is never cut short, so that there is always a move worth playing.
    may_stop: bool,
    /// Once set, every value on the way up is meaningless.
    pub(super) stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        root: &Board,
        weights: &Weights,
        endings: Option<&'a Endings>,
        effort: Effort<'a>,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(weights, root, effort.nodes),
            endings,
            table: TranspositionTable::for_nodes(effort.nodes),
            history: History::new(),
            path: Vec::with_capacity(2 * MAX_DEPTH as usize),
            selective: true,
            effort,
            nodes: 0,
            may_stop: false,
            stopped: false,
        }
    }

    /// Searches ever deeper until the effort is spent. Of equal `moves`, the earlier is chosen.
    pub fn deepen(&mut self, board: &Board, mut moves: Vec<Move>) -> SearchResult {
        let mut found = SearchResult { best: moves[0], value: 0 };
        self.path.push(board.hash);
        for depth in 1..=MAX_DEPTH {
            let mut alpha = -WIN - 1;
            for index in 0..moves.len() {
                let window = Window { depth, alpha, beta: WIN + 1 };
                let value = self.try_move(board, moves[index], window, index > 0, 0);
                if self.stopped {
                    return found;
                }
                if value > alpha {
                    alpha = value;
                    found = SearchResult { best: moves[index], value };
                    moves[..=index].rotate_right(1);
                }
            }
            self.may_stop = true;
            if alpha.abs() >= PROVEN || moves.len() == 1 && depth >= 4 {
                break;
            }
        }
        found
    }

    /// The values of two moves, at the greatest depth to which the effort takes both. With each comes
    /// the last depth at which it was not yet proven, which tells how far off a proven result is.
    pub fn compare(&mut self, board: &Board, moves: [Move; 2]) -> [(i32, u32); 2] {
        let mut found = [(0, 0); 2];
        self.path.push(board.hash);
        for depth in 1..=MAX_DEPTH {
            let deeper = moves.map(|step| self.value_of(board, step, depth));
            if self.stopped {
                break;
            }
            for ((value, unproven_at), deeper) in found.iter_mut().zip(deeper) {
                *value = deeper;
                if deeper.abs() < PROVEN {
                    *unproven_at = depth as u32;
                }
            }
            self.may_stop = true;
        }
        found
    }

    /// The value of one move at a fixed depth.
    pub fn value_of(&mut self, board: &Board, step: Move, depth: i32) -> i32 {
        self.try_move(board, step, Window { depth, alpha: -WIN - 1, beta: WIN + 1 }, false, 0)
    }

    /// With `scout_first`, it first only asks whether the move beats alpha, `reduction` turns less
    /// deep.
    fn try_move(
        &mut self,
        board: &Board,
        step: Move,
        window: Window,
        scout_first: bool,
        reduction: i32,
    ) -> i32 {
        let Window { depth, alpha, beta } = window;
        if step.is_flip() {
            let depth = (depth - self.flip_cost(board)).max(0);
            return self.chance(board, step.to, Window { depth, ..window });
        }
        let next = board.after(step);
        let mut search =
            |depth, beta: i32| -self.node(&next, Window { depth, alpha: -beta, beta: -alpha });
        if scout_first {
            let mut value = search(depth - 1 - reduction, alpha + 1);
            if value > alpha && reduction > 0 {
                value = search(depth - 1, alpha + 1);
            }
            if value <= alpha || value >= beta {
                return value;
            }
        }
        search(depth - 1, beta)
    }

    /// The depth that a flip uses up. It has as many outcomes as there are hidden pieces.
    fn flip_cost(&self, board: &Board) -> i32 {
        match board.down.count_ones() {
            _ if !self.selective => 1,
            0..=1 => 1,
            2..=3 => 2,
            4..=8 => 3,
            _ => 4,
        }
    }

    pub(super) fn node(&mut self, board: &Board, window: Window) -> i32 {
        if window.depth <= 0 {
            return self.quiesce(board, window.alpha, window.beta);
        }
        if let Some(value) = self.visit(board) {
            return value;
        }
        if self.selective && self.repeats(board) {
            return 0;
        }
        let entry = self.table.get(board.hash);
        if let Some(value) = entry.and_then(|entry| entry.cutoff_value(board.quiet, window)) {
            return value;
        }
        self.path.push(board.hash);
        let (value, best) = self.best_move(board, window, entry.map(|entry| entry.best));
        self.path.pop();
        if !self.stopped {
            self.table.store(board.hash, board.quiet, window, value, best);
        }
        value
    }

    fn best_move(
        &mut self,
        board: &Board,
        mut window: Window,
        table_move: Option<Move>,
    ) -> (i32, Move) {
        let depth = window.depth;
        let with_flips = depth >= self.flip_cost(board);
        let candidates = MovePicker::new(board, &self.history, table_move, with_flips);
        if candidates.is_empty() && board.down == 0 {
            return (self.try_move(board, Move::PASS, window, false, 0), Move::PASS);
        }
        let mut best = (-WIN - 1, Move::PASS);
        if board.down != 0 && !with_flips {
            // Too near the horizon to pay for flips: suppose that one of them changes nothing.
            let reply = Window { depth: depth - 2, alpha: -window.beta, beta: -window.alpha };
            best.0 = -self.node(&board.next_turn(0), reply);
        }
        for (index, step) in candidates.enumerate() {
            if best.0 >= window.beta || self.stopped {
                break;
            }
            window.alpha = window.alpha.max(best.0);
            let is_quiet = !board.is_attack(step);
            let reduction = if self.selective && is_quiet { reduction(depth, index) } else { 0 };
            let value = self.try_move(board, step, window, index > 0, reduction);
            if value > best.0 {
                best = (value, step);
            }
            if is_quiet {
                let weight = (depth * depth * 8).min(2000);
                self.history.update(
                    board.mover,
                    step,
                    if value >= window.beta { weight } else { -weight / 4 },
                );
            }
        }
        best
    }

    /// Plays out the attacks, so that no position is judged in the middle of an exchange.
    pub(super) fn quiesce(&mut self, board: &Board, alpha: i32, beta: i32) -> i32 {
        if let Some(value) = self.visit(board) {
            return value;
        }
        let mut best = self.evaluator.value(board);
        if best < beta {
            board.for_each_attack(|attack| {
                if best < beta {
                    best = best.max(-self.quiesce(&board.after(attack), -beta, -alpha.max(best)));
                }
            });
        }
        best
    }

    /// Counts a node, and gives its value if there is nothing to search.
    fn visit(&mut self, board: &Board) -> Option<i32> {
        if self.stopped {
            return Some(0);
        }
        self.nodes += 1;
        if self.may_stop {
            let is_poll = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
            self.stopped = self.nodes >= self.effort.nodes || is_poll && (self.effort.stop)();
        }
        board.result().map(|result| result * WIN).or_else(|| self.endings?.value(board))
    }

    /// If neither side finds better than going round in a circle, the quiet turns run out.
    fn repeats(&self, board: &Board) -> bool {
        let since_last_change = self.path.iter().rev().take(board.quiet.into());
        since_last_change.skip(3).step_by(2).any(|&earlier| earlier == board.hash)
    }
}

/// A quiet move far down the order is seldom the best, so it is first searched less deeply.
fn reduction(depth: i32, index: usize) -> i32 {
    i32::from(depth >= 3 && index >= 3) + i32::from(depth >= 6 && index >= 8)
}
