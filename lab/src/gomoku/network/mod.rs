//! The network as a model to fit: the engine's sums in floating point, and their derivatives.
//!
//! Every position is seen as its mover sees it, so the mover's feature of each pair comes first.

mod head;
mod parameters;
mod policy;
mod value;
mod vectors;

use std::path::Path;

use game_core::gomoku_engine::evaluator::read_numbers;
use game_core::gomoku_engine::network as engine;
use game_core::gomoku_engine::{Direction, Point, Stone};
use multiversion::multiversion;

use self::head::HeadPass;
pub use self::parameters::NetworkModel;
use self::parameters::Parameters;
use self::policy::PolicyPass;
use self::value::ValuePass;
use super::fit::{Loss, Model};
use super::games::Example;
use crate::Result;

/// The numbers in a weights file.
pub fn read_weights(path: &Path) -> Result<Vec<i16>> {
    let bytes = std::fs::read(path).map_err(|why| format!("{}: {why}", path.display()))?;
    if bytes.len() != engine::NUMBERS * size_of::<i16>() {
        return Err(format!("{} does not fit the network", path.display()).into());
    }
    Ok(read_numbers(&bytes))
}

impl Model for NetworkModel {
    fn weights(&mut self) -> &mut [f32] {
        &mut self.weights
    }

    fn gradient(&self, examples: &[&Example], loss: &mut Loss) -> Vec<f32> {
        self.gradient_from(&slopes(self, examples, loss))
    }

    fn numbers(&self) -> Vec<i16> {
        self.parameters().numbers()
    }
}

/// The loss's slope at each of the engine's parameters, summed over `examples`.
#[multiversion(targets("x86_64+avx2"))]
fn slopes(model: &NetworkModel, examples: &[&Example], loss: &mut Loss) -> Parameters {
    let (parameters, mut slopes) = (model.parameters(), Parameters::zeroed());
    let (mut value, mut policy) = (ValuePass::default(), PolicyPass::default());
    let mut cells: Vec<(Point, [usize; 4])> = Vec::new();
    for example in examples {
        let board = example.board();
        let seen_by_mover = |window: usize| match board.mover() {
            Stone::Black => window,
            Stone::White => model.windows[window].swapped,
        };
        let windows = |point| Direction::ALL.map(|it| seen_by_mover(board.cell(point).window(it)));
        cells.clear();
        board.empty_points().for_each(|point| cells.push((point, windows(point))));

        let number = engine::head::number(board.rule(), board.mover());
        let inputs = value.forward(&parameters.features, &cells);
        let head = HeadPass::forward(&parameters.heads[number], inputs);
        let mut at_query = [0.0; engine::policy::CHANNELS];
        if let Some(best) = board.candidates().position(|it| Some(it) == example.best) {
            let ratings = policy.forward(&parameters.policy, &cells, &board, &head.query);
            loss.of_ratings(ratings, best);
            at_query = policy.back(&parameters.policy, &mut slopes.policy, &cells, &head.query);
        }
        let at_value = loss.of_value(head.value, example.score);
        let at_inputs = head.back(&mut slopes.heads[number], at_value, &at_query);
        value.back(&mut slopes.features, &cells, &at_inputs);
    }
    slopes
}
