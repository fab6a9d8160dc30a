//! The models against the engine that is to use them, and the trainer from end to end.

use clap::Parser;
use game_core::gomoku_engine::evaluator::{Evaluator, RatedMove};
use game_core::gomoku_engine::network::Network;
use game_core::gomoku_engine::scales::UNIT;
use game_core::gomoku_engine::tables::{self, Tables};

use super::fit::{Loss, Model, fit, measure};
use super::network::NetworkModel;
use super::self_play::{self, Example};
use super::tables::TableModel;
use super::train;
use crate::Command;

fn examples() -> Vec<Example> {
    let mut examples = self_play::play(&*tables::TUNED, 200, &mut fastrand::Rng::with_seed(1));
    examples.truncate(8);
    examples
}

/// The loss of the engine's own values and ratings.
fn loss_in_play(evaluator: &impl Evaluator, examples: &[Example]) -> (f64, f64) {
    let mut loss = Loss::default();
    for example in examples {
        let board = example.board();
        let sum = evaluator.sum(&board);
        loss.of_value(evaluator.value(&sum, board.mover()) as f32 / UNIT as f32, example.score);
        let mut moves: Vec<RatedMove> = board.candidates().map(RatedMove::from).collect();
        evaluator.rate(&sum, &board, &mut moves);
        let mut ratings: Vec<f32> = moves.iter().map(|it| it.rating as f32 / UNIT as f32).collect();
        if let Some(best) = moves.iter().position(|it| Some(it.point) == example.best) {
            loss.of_ratings(&mut ratings, best);
        }
    }
    loss.means()
}

fn check_fit<E: Evaluator>(mut model: impl Model, load: impl Fn(&[i16]) -> E, rate: f32) {
    let examples = examples();
    let before = measure(&model, &examples).means();
    fit(&mut model, &examples, 1_024, rate, &mut fastrand::Rng::with_seed(1));
    let after = measure(&model, &examples).means();
    assert!(after.0 < before.0 && after.1 < before.1, "{before:?} to {after:?}");
    let in_play = loss_in_play(&load(&model.numbers()), &examples);
    let apart = (in_play.0 - after.0).abs().max((in_play.1 - after.1).abs());
    assert!(apart < 0.02, "{in_play:?} in play, {after:?} in training");
}

#[test]
fn fitting_lowers_both_losses_and_the_engine_computes_what_was_fitted() {
    check_fit(TableModel::untuned(), Tables::new, 0.5);
    check_fit(NetworkModel::random(&mut fastrand::Rng::with_seed(1)), Network::new, 0.1);
}

#[test]
fn a_seed_fixes_the_weights_whatever_the_number_of_threads() {
    let weights = |seed: &str, threads| {
        let folder = tempfile::tempdir().unwrap();
        let size = "lab train-gomoku --rounds 2 --games 1 --nodes 50 --seed".split(' ');
        let arguments = size.chain([seed, folder.path().to_str().unwrap()]);
        let Command::TrainGomoku(options) = Command::parse_from(arguments) else { unreachable!() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| train::run(&options)).unwrap();
        ["tables.bin", "network.bin"].map(|name| std::fs::read(folder.path().join(name)).unwrap())
    };
    let first = weights("1", 1);
    assert!(first == weights("1", 3));
    assert!(first.iter().zip(weights("2", 2)).all(|(first, other)| *first != other));
}
