//! The order in which a node tries its moves.

use super::evaluator::RatedMove;
use super::scales::{PLY, UNIT};
use super::{Point, Stone};
use crate::gomoku::point::SLOTS;
use crate::maths::Maths;

/// How well each colour's points have done at refuting, in this search.
pub struct History([[i32; SLOTS]; 2]);

impl History {
    /// No entry gets beyond this, either way.
    const LIMIT: i32 = 1024;
    /// What an entry at the limit adds to a rating.
    const WORTH: i32 = 520;

    pub fn new() -> Self {
        Self([[0; SLOTS]; 2])
    }

    pub fn adjust(&self, mover: Stone, moves: &mut [RatedMove]) {
        for RatedMove { point, rating } in moves {
            *rating += self.0[mover as usize][point.index()] * Self::WORTH / Self::LIMIT;
        }
    }

    /// The last of `tried` was good enough, and those before it were not.
    pub fn update(&mut self, mover: Stone, tried: &[RatedMove], depth: i32) {
        let weight = (16 + 20 * depth / PLY).min(400);
        for (number, RatedMove { point, .. }) in tried.iter().enumerate() {
            let entry = &mut self.0[mover as usize][point.index()];
            let push = if number + 1 == tried.len() { weight } else { -weight };
            *entry += push - *entry * weight / Self::LIMIT;
        }
    }
}

/// A node's moves, sorted only as far as they are asked for.
pub struct MovePicker {
    moves: Vec<RatedMove>,
    taken: usize,
    /// Most moves are too unlikely to be asked for. They lie behind this many that are not.
    likely: usize,
    table_move: Option<Point>,
    is_rated: bool,
    pub top_rating: i32,
    /// The logarithm of one over the top-rated move's probability.
    pub uncertainty: i32,
}

impl MovePicker {
    /// `table_move` comes first. A move more than `widest_gap` below the top is unlikely.
    pub fn new(
        mut moves: Vec<RatedMove>,
        table_move: Option<Point>,
        widest_gap: i32,
        maths: Maths,
    ) -> Self {
        let top_rating = moves.iter().map(|it| it.rating).max().unwrap_or(0);
        let mut likely = 0;
        for number in 0..moves.len() {
            let RatedMove { point, rating } = moves[number];
            moves.swap(likely, number);
            likely +=
                usize::from((top_rating - rating <= widest_gap) | (Some(point) == table_move));
        }
        let odds: f32 = moves[..likely].iter().map(|it| odds(top_rating - it.rating)).sum();
        let uncertainty = (maths.ln(odds.max(1.0)) * UNIT as f32) as i32;
        Self { moves, taken: 0, likely, table_move, is_rated: true, top_rating, uncertainty }
    }

    /// Holds only the table's move, which is often all that a node needs. `moves` is an empty list.
    pub fn unrated(mut moves: Vec<RatedMove>, table_move: Point, uncertainty: i32) -> Self {
        moves.push(table_move.into());
        let (table_move, top_rating) = (None, 0);
        Self { moves, taken: 0, likely: 1, table_move, is_rated: false, top_rating, uncertainty }
    }

    /// Whether it has run out of moves only because it was never given the others.
    pub fn needs_ratings(&self) -> bool {
        !self.is_rated && self.taken > 0
    }

    /// The best move left. It is an unlikely one only if `is_thorough`.
    pub fn take(&mut self, is_thorough: bool) -> Option<RatedMove> {
        let end =
            if is_thorough && self.taken >= self.likely { self.moves.len() } else { self.likely };
        let rest = self.moves.get_mut(self.taken..end)?;
        let from_table = self
            .table_move
            .take()
            .and_then(|table_move| rest.iter().position(|it| it.point == table_move));
        let best =
            from_table.or_else(|| (0..rest.len()).min_by_key(|&number| -rest[number].rating))?;
        rest.swap(0, best);
        self.taken += 1;
        Some(rest[0])
    }

    pub fn taken(&self) -> &[RatedMove] {
        &self.moves[..self.taken]
    }

    /// Gives the list back, for another node to fill.
    pub fn into_spare(mut self) -> Vec<RatedMove> {
        self.moves.clear();
        self.moves
    }
}

/// The odds of a move against one that is rated `gap` higher.
fn odds(gap: i32) -> f32 {
    const STEP: i32 = 16;
    /// e to the power of −STEP / UNIT.
    const RATIO: f32 = 0.923_116_3;
    static ODDS: [f32; 128] = {
        let mut odds = [1.0; 128];
        let mut step = 1;
        while step < odds.len() {
            odds[step] = odds[step - 1] * RATIO;
            step += 1;
        }
        odds
    };
    ODDS[((gap / STEP) as usize).min(ODDS.len() - 1)]
}
