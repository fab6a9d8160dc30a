//! The classical tables as a model to fit.

use game_core::gomoku_engine::shapes::{Shape, all_pairs};
use game_core::gomoku_engine::tables::{KINDS, SCALE, pairs};
use game_core::gomoku_engine::{Board, Point};

use super::fit::{Loss, Model, quantise};
use super::games::Example;

/// The offsets of the value's weights and the rating's among a pair's [`KINDS`].
const VALUE: usize = 0;
const RATING: usize = 2;
/// A value adds up a thousand weights and a rating twelve, so the former move in smaller steps.
const UNITS: [f32; KINDS] = [0.02, 0.02, 1.0, 1.0];

pub struct TableModel(Vec<f32>);

impl TableModel {
    /// A first guess, in which each shape is worth about twice the one before.
    pub fn untuned() -> Self {
        let worth = [0.0, 0.0, 0.0, 0.02, 0.06, 0.2, 0.25, 0.25, 0.6, 0.7, 0.6, 1.5, 3.0];
        let weights = all_pairs(Shape::ALL.len()).flat_map(|(one, other)| {
            let worth = worth[one] + worth[other] + 2.0 * worth[one] * worth[other];
            [3.0 * worth, -2.5 * worth, 1.5 * worth, worth]
        });
        Self(weights.collect())
    }

    fn total(&self, terms: impl Iterator<Item = usize>) -> f32 {
        terms.map(|term| self.0[term] * UNITS[term % KINDS]).sum()
    }
}

/// The weights that `point` adds to the value, or to its own rating.
fn terms(board: &Board, point: Point, kind: usize) -> impl Iterator<Item = usize> {
    let of = |stone, kind| pairs(board.cell(point).shapes(stone)).map(|pair| pair * KINDS + kind);
    of(board.mover(), kind).into_iter().chain(of(board.mover().other(), kind + 1))
}

impl Model for TableModel {
    fn weights(&mut self) -> &mut [f32] {
        &mut self.0
    }

    fn gradient(&self, examples: &[&Example], loss: &mut Loss) -> Vec<f32> {
        let mut gradient = vec![0.0; self.0.len()];
        let mut accumulate =
            |term: usize, slope: f32| gradient[term] += slope * UNITS[term % KINDS];
        for example in examples {
            let board = example.board();
            let all: Vec<usize> =
                board.empty_points().flat_map(|point| terms(&board, point, VALUE)).collect();
            let slope = loss.of_value(self.total(all.iter().copied()), example.score);
            all.into_iter().for_each(|term| accumulate(term, slope));

            let moves = board.candidates();
            let Some(best) = moves.into_iter().position(|point| Some(point) == example.best) else {
                continue;
            };
            let rate = |point| self.total(terms(&board, point, RATING));
            let mut slopes: Vec<f32> = moves.map(rate).collect();
            loss.of_ratings(&mut slopes, best);
            for (point, slope) in moves.zip(slopes) {
                terms(&board, point, RATING).for_each(|term| accumulate(term, slope));
            }
        }
        gradient
    }

    fn numbers(&self) -> Vec<i16> {
        let in_units = self.0.iter().zip(UNITS.iter().cycle());
        in_units.map(|(weight, unit)| quantise(weight * unit, SCALE as f32)).collect()
    }
}
