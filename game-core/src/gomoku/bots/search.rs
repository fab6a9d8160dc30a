//! Principal-variation search. Unlikely moves cost more depth, and forced ones none.

use super::board::Board;
use super::corrections::Corrections;
use super::evaluator::{Evaluator, RatedMove};
use super::ordering::{History, MovePicker};
use super::scales::{FIVE, PLY, PROVEN, UNIT, five_in};
use super::shapes::Threat;
use super::threats::Situation;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::{Point, pruning};
use crate::Effort;

const MAX_STATIC_VALUE: i32 = 15 * UNIT;
const NODES_BETWEEN_POLLS: u64 = 256;
/// Once the result is proven, a few more passes look for a quicker win or a longer defence.
const PASSES_WITH_PROOF: u32 = 3;

/// How far a search may look, whatever its effort allows.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub depth: i32,
    /// The fours that a leaf may try, in search of a win by continuous fours.
    pub fours: u32,
    pub table_bytes: usize,
}

/// What a search concluded.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub best: Point,
    /// To the mover.
    pub value: i32,
    pub nodes: u64,
}

pub struct Search<'a, E: Evaluator> {
    board: Board,
    evaluator: &'a E,
    limits: SearchLimits,
    effort: Effort<'a>,
    table: TranspositionTable<'a>,
    history: History,
    corrections: Corrections,
    /// The evaluator's sum at each ply of the line being searched.
    sums: Vec<E::Sum>,
    scratch: E::Scratch,
    /// Emptied move lists, to save allocating one at every node.
    spare_lists: Vec<Vec<RatedMove>>,
    root_moves: Vec<Point>,
    /// The best move so far, and its value.
    root_best: Option<(Point, i32)>,
    nodes: u64,
    next_poll: u64,
    is_stopped: bool,
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(board: Board, evaluator: &'a E, limits: SearchLimits, effort: Effort<'a>) -> Self {
        Self {
            sums: vec![evaluator.sum(&board)],
            scratch: E::Scratch::default(),
            board,
            evaluator,
            limits,
            effort,
            table: TranspositionTable::new(limits.table_bytes, effort.stop),
            history: History::new(),
            corrections: Corrections::new(),
            spare_lists: Vec::new(),
            root_moves: Vec::new(),
            root_best: None,
            nodes: 0,
            next_poll: 0,
            is_stopped: false,
        }
    }

    /// Searches the legal `moves` ever deeper, and gives `None` only if there are none. Among
    /// equals, an earlier move is preferred.
    pub fn run(mut self, moves: Vec<Point>) -> Option<SearchResult> {
        self.root_moves = moves;
        let static_value = self.static_value(0);
        let first = self.picker(PLY, 0, None).take(true)?;
        let (mut best, mut value) = (first.point, static_value);
        let mut passes_with_proof = 0;
        for depth in (PLY..=self.limits.depth).step_by(pruning::DEEPENING as usize) {
            let is_settled = depth >= 4 * PLY && value.abs() < PROVEN;
            let mut margin = if is_settled { pruning::ASPIRATION } else { 2 * FIVE };
            let (mut alpha, mut beta) = (value - margin, value + margin);
            loop {
                let known = Entry { best: Some(best), ..Entry::unsearched(static_value) };
                let result = self.expand(alpha.max(-FIVE), beta.min(FIVE), depth, 0, known);
                (best, value) = self.root_best.unwrap_or((best, value));
                margin = if result.abs() >= PROVEN { 2 * FIVE } else { 2 * margin };
                match result {
                    _ if self.is_stopped => {
                        return Some(SearchResult { best, value, nodes: self.nodes });
                    }
                    _ if result <= alpha => alpha = result - margin,
                    _ if result >= beta => beta = result + margin,
                    _ => break,
                }
            }
            passes_with_proof += u32::from(value.abs() >= PROVEN);
            if passes_with_proof == PASSES_WITH_PROOF {
                break;
            }
        }
        Some(SearchResult { best, value, nodes: self.nodes })
    }

    /// The value to the mover of the position that the latest stone made.
    fn visit(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        self.count_node();
        match self.board.situation() {
            Situation::Wins(stones) => five_in(stones, ply),
            Situation::Loses => -five_in(2, ply),
            Situation::MustBlock(block) => {
                self.update_sum(ply);
                self.board.place(block);
                let value = -self.visit(-beta, -alpha, depth, ply + 1);
                self.board.take_back();
                value
            }
            Situation::Open if self.board.empty_points().is_empty() => 0,
            // No five here can come sooner than one that is found already.
            Situation::Open if alpha >= five_in(3, ply) => alpha,
            Situation::Open if beta <= -five_in(4, ply) => beta,
            Situation::Open => self.visit_open(alpha, beta, depth, ply),
        }
    }

    fn visit_open(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        let stored = self.table.get(self.board.key(), ply);
        if let Some(entry) = stored.filter(|entry| entry.settles(alpha, beta, depth)) {
            return entry.value;
        }
        let known = stored.unwrap_or_else(|| {
            self.update_sum(ply);
            let entry = Entry::unsearched(self.static_value(ply));
            self.table.store(self.board.key(), ply, entry);
            entry
        });

        let (estimate, is_principal) = (known.estimate(), beta - alpha > 1);
        let faces_open_four = self.board.can_make(self.board.mover().other(), Threat::OpenFour);
        let is_hopeless =
            !is_principal && alpha < PROVEN && estimate + pruning::razoring_margin(depth) < alpha;
        if depth <= pruning::horizon(faces_open_four) || is_hopeless {
            return if estimate >= beta { estimate } else { self.leaf_value(known, ply) };
        }
        let margin = pruning::futility_margin(depth, faces_open_four);
        if !is_principal && beta > -PROVEN && estimate - margin >= beta {
            return estimate;
        }

        if stored.is_some() {
            self.update_sum(ply);
        }
        let depth =
            if known.best.is_some() { depth } else { pruning::depth_without_table_move(depth) };
        self.expand(alpha, beta, depth, ply, known)
    }

    /// The estimate, unless the mover wins by continuous fours.
    fn leaf_value(&mut self, known: Entry, ply: usize) -> i32 {
        if known.bound == Bound::Exact {
            return known.value;
        }
        let mut fours_left = self.limits.fours;
        let win = self.board.win_by_fours(&mut fours_left);
        self.nodes += u64::from(self.limits.fours - fours_left);
        let value = win.map_or(known.estimate(), |stones| five_in(stones, ply));
        if known.depth <= 0 || win.is_some() {
            let entry = Entry { value, bound: Bound::Exact, depth: 0, ..known };
            self.table.store(self.board.key(), ply, entry);
        }
        value
    }

    /// Tries the node's moves, the one that is `known` to have been best first.
    fn expand(&mut self, mut alpha: i32, beta: i32, depth: i32, ply: usize, known: Entry) -> i32 {
        let is_empty = |point: &Point| self.board.empty_points().contains(*point);
        let mut picker = match known.best.filter(is_empty) {
            Some(point) if ply > 0 => {
                let list = self.spare_lists.pop().unwrap_or_default();
                MovePicker::unrated(list, point, known.uncertainty)
            }
            table_move => self.picker(depth, ply, table_move),
        };
        let (mut best_value, mut best, mut tried) = (-FIVE, None, 0);
        loop {
            if picker.needs_ratings() {
                self.spare_lists.push(picker.into_spare());
                picker = self.picker(depth, ply, known.best);
                // The table's move has been tried.
                picker.take(true);
            }
            // A loss is proven only if no move was left out.
            let is_thorough = ply == 0 || best_value <= -PROVEN;
            let Some(RatedMove { point, rating }) = picker.take(is_thorough) else { break };
            if self.board.is_forbidden(point) {
                continue;
            }
            let reduction = pruning::reduction(picker.top_rating - rating, picker.uncertainty);
            if !is_thorough && pruning::is_enough(depth, tried, reduction) {
                break;
            }
            let cost = pruning::cost(
                picker.uncertainty,
                self.board.cell(point).shapes(self.board.mover()),
            );
            self.board.place(point);
            let value = match tried {
                0 => -self.visit(-beta, -alpha, depth - cost, ply + 1),
                _ => self.scout(alpha, beta, depth - cost, reduction, ply + 1),
            };
            self.board.take_back();
            if self.is_stopped {
                return best_value;
            }
            tried += 1;
            best_value = best_value.max(value);
            if value > alpha {
                (alpha, best) = (value, Some(point));
            }
            if ply == 0 && best_value > -PROVEN {
                self.root_best = best.map(|best| (best, best_value)).or(self.root_best);
            }
            if value >= beta {
                self.history.update(self.board.mover(), picker.taken(), depth);
                break;
            }
        }
        let uncertainty = picker.uncertainty;
        self.spare_lists.push(picker.into_spare());
        if tried == 0 {
            return if self.board.defences().is_some() { -five_in(4, ply) } else { 0 };
        }
        if ply == 0 {
            // Only now is a move that loses known to be the one that holds out longest.
            self.root_best = best.map(|best| (best, best_value)).or(self.root_best);
        }
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if best_value >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let best = best.or(known.best);
        let entry = Entry { value: best_value, bound, depth, best, uncertainty, ..known };
        self.table.store(self.board.key(), ply, entry);
        if entry.estimate() != entry.static_value {
            self.corrections.update(&self.board, best_value - entry.static_value, depth);
        }
        best_value
    }

    /// The value of the latest stone to its player, who has a move worth `alpha` already. It gets
    /// the full depth, and then the full window, only as it proves better.
    fn scout(&mut self, alpha: i32, beta: i32, depth: i32, reduction: i32, ply: usize) -> i32 {
        let mut value = -self.visit(-alpha - 1, -alpha, depth - reduction, ply);
        if alpha < value && value < PROVEN && depth > 0 && !self.is_stopped {
            value = -self.visit(-alpha - 1, -alpha, depth, ply);
        }
        if alpha < value && value < beta && !self.is_stopped {
            value = -self.visit(-beta, -alpha, depth, ply);
        }
        value
    }

    fn picker(&mut self, depth: i32, ply: usize, table_move: Option<Point>) -> MovePicker {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        if ply == 0 {
            moves.extend(self.root_moves.iter().copied().map(RatedMove::from));
        } else {
            self.board.candidates().for_each(|point| moves.push(point.into()));
        }
        self.evaluator.rate(&self.sums[ply], &self.board, &mut moves, &mut self.scratch);
        self.history.adjust(self.board.mover(), &mut moves);
        MovePicker::new(moves, table_move, pruning::widest_gap(depth), self.effort.maths)
    }

    fn static_value(&self, ply: usize) -> i32 {
        let value = self.evaluator.value(&self.sums[ply], &self.board);
        (value + self.corrections.of(&self.board)).clamp(-MAX_STATIC_VALUE, MAX_STATIC_VALUE)
    }

    /// Brings the sum up to date. This waits until it is needed, as many nodes end without it.
    #[inline]
    fn update_sum(&mut self, ply: usize) {
        self.sums.truncate(ply);
        self.sums.extend_from_within(ply - 1..);
        self.evaluator.add_latest_stone(&mut self.sums[ply], &self.board);
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = (self.nodes + NODES_BETWEEN_POLLS).min(self.effort.nodes);
            self.is_stopped |= self.effort.is_spent(self.nodes);
        }
    }
}
