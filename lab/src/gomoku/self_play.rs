//! Games that the engine plays against itself, and the examples that they yield.

use game_core::Effort;
use game_core::gomoku_engine::evaluator::{Evaluator, RatedMove};
use game_core::gomoku_engine::scales::{PROVEN, UNIT};
use game_core::gomoku_engine::threats::Situation;
use game_core::gomoku_engine::{Board, Grid, Point, Rule, SIDE, Stone, analyse};

/// A game this long is called a draw; the rest would be filling in.
const MOST_STONES: usize = 130;
/// An opening with a greater lead than this, an 85% score, is drawn again.
const GREATEST_LEAD: i32 = UNIT * 7 / 4;
/// A badly trained evaluator may find no opening even.
const MOST_OPENING_TRIES: usize = 1_000;
/// The share of moves that are drawn from the ratings, to reach positions that good play avoids.
const EXPLORATION: f32 = 0.06;
/// How much of a position's target comes from the target of the next, and not from its own search.
const HINDSIGHT: f32 = 0.75;

/// A position, with what the search and the rest of the game say of it.
#[derive(Clone)]
pub struct Example {
    pub moves: Vec<Point>,
    /// The mover's expected score.
    pub score: f32,
    /// `None` if every move loses.
    pub best: Option<Point>,
}

impl Example {
    pub fn board(&self) -> Board {
        board_after(Rule::Freestyle, &self.moves)
    }
}

pub fn board_after(rule: Rule, moves: &[Point]) -> Board {
    Board::new(rule, &Grid::after(moves), Stone::after(moves.len()))
}

pub fn expected_score(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn play(evaluator: &impl Evaluator, nodes: u64, rng: &mut fastrand::Rng) -> Vec<Example> {
    let mut moves = opening(evaluator, nodes / 2, rng);
    // Each example, and whether the game went on with its best move.
    let mut examples: Vec<(Example, bool)> = Vec::new();
    let last_score = loop {
        let mut board = board_after(Rule::Freestyle, &moves);
        match board.situation() {
            Situation::Wins(_) => break 1.0,
            Situation::Loses => break 0.0,
            _ if moves.len() >= MOST_STONES => break 0.5,
            Situation::MustBlock(block) => {
                moves.push(block);
                continue;
            }
            Situation::Open if board.candidates().is_empty() => break 0.0,
            Situation::Open => {}
        }
        let exploring_move =
            (rng.f32() < EXPLORATION).then(|| likely_move(evaluator, &board, rng)).flatten();
        let Some(found) = analyse(board, evaluator, &effort(nodes, rng)) else { break 0.5 };
        let played = exploring_move.filter(|_| found.value.abs() < PROVEN).unwrap_or(found.best);
        let example = Example {
            moves: moves.clone(),
            score: expected_score(found.value as f32 / UNIT as f32),
            best: (found.value > -PROVEN).then_some(found.best),
        };
        examples.push((example, played == found.best));
        moves.push(played);
    };

    with_hindsight(examples, last_score, moves.len())
}

/// Blends each score with what followed, back from the mover's `score` after so many `stones`.
fn with_hindsight(
    mut examples: Vec<(Example, bool)>,
    mut score: f32,
    mut stones: usize,
) -> Vec<Example> {
    for (example, was_followed) in examples.iter_mut().rev() {
        let is_same_mover = (stones - example.moves.len()).is_multiple_of(2);
        let hindsight = if is_same_mover { score } else { 1.0 - score };
        let is_proven = example.score == 0.0 || example.score == 1.0;
        if *was_followed && !is_proven {
            example.score += HINDSIGHT * (hindsight - example.score);
        }
        (score, stones) = (example.score, example.moves.len());
    }
    examples.into_iter().map(|(example, _)| example).collect()
}

/// A few random stones near each other, anywhere on the board, that leave neither side far ahead.
fn opening(evaluator: &impl Evaluator, nodes: u64, rng: &mut fastrand::Rng) -> Vec<Point> {
    let mut moves = Vec::new();
    for _ in 0..MOST_OPENING_TRIES {
        let side = i32::from(SIDE);
        let (column, row, spread) = (rng.i32(1..side - 1), rng.i32(1..side - 1), rng.i32(2..=4));
        let middle = Point::at(column, row).unwrap_or(Point::CENTRE);
        let is_close = |point: &Point| point.distance(middle) <= spread;
        moves = Point::all().filter(is_close).collect();
        rng.shuffle(&mut moves);
        moves.truncate(rng.usize(2..=7));
        let is_even = |nodes| {
            let found =
                analyse(board_after(Rule::Freestyle, &moves), evaluator, &effort(nodes, rng));
            found.is_some_and(|found| found.value.abs() <= GREATEST_LEAD)
        };
        // Most fail a glance, which saves the longer look.
        if [nodes / 8, nodes].into_iter().all(is_even) {
            break;
        }
    }
    moves
}

pub fn effort(nodes: u64, rng: &mut fastrand::Rng) -> Effort<'static> {
    let mut effort = Effort::new(rng.u64(..));
    effort.nodes = nodes;
    effort
}

/// A move drawn with the odds that the ratings give it, somewhat flattened.
fn likely_move(
    evaluator: &impl Evaluator,
    board: &Board,
    rng: &mut fastrand::Rng,
) -> Option<Point> {
    let mut moves: Vec<RatedMove> = board.candidates().map(RatedMove::from).collect();
    evaluator.rate(&evaluator.sum(board), board, &mut moves);
    // The largest of the log-odds plus Gumbel noise is such a draw.
    let mut noise = || (-(-rng.f32().ln()).ln() * 1.5 * UNIT as f32) as i32;
    moves.into_iter().max_by_key(|it| it.rating.saturating_add(noise())).map(|it| it.point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hindsight_flows_back_through_best_moves_only_and_leaves_proofs_alone() {
        let at = |stones, score, was_followed| {
            (Example { moves: vec![Point::CENTRE; stones], score, best: None }, was_followed)
        };
        let game = vec![at(2, 1.0, true), at(3, 0.4, false), at(4, 0.5, true), at(5, 0.5, true)];
        let examples = with_hindsight(game, 1.0, 7);
        let scores: Vec<f32> = examples.iter().map(|example| example.score).collect();
        assert_eq!(scores, [1.0, 0.4, 0.21875, 0.875]);
    }
}
