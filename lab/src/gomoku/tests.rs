//! The models against the engine that is to use them, and the trainer from end to end.

use clap::Parser;
use game_core::gomoku_engine::Rule;
use game_core::gomoku_engine::evaluator::{Evaluator, RatedMove};
use game_core::gomoku_engine::network::Network;
use game_core::gomoku_engine::scales::UNIT;
use game_core::gomoku_engine::tables::{self, Tables};

use super::fit::{Loss, Model, fit, measure};
use super::games::Example;
use super::network::NetworkModel;
use super::tables::TableModel;
use super::{self_play, train};
use crate::Command;

/// A few with each colour to move, under each rule.
fn examples() -> Vec<Example> {
    let of_rule = |rule| {
        let game = self_play::play(rule, &*tables::TUNED, 200, &mut fastrand::Rng::with_seed(1));
        game.examples().unwrap().into_iter().rev().take(4)
    };
    Rule::ALL.into_iter().flat_map(of_rule).collect()
}

/// The loss of the engine's own values and ratings.
fn loss_in_play(evaluator: &impl Evaluator, examples: &[Example]) -> (f64, f64) {
    let mut loss = Loss::default();
    for example in examples {
        let board = example.board();
        let sum = evaluator.sum(&board);
        loss.of_value(evaluator.value(&sum, &board) as f32 / UNIT as f32, example.score);
        let mut moves: Vec<RatedMove> = board.candidates().map(RatedMove::from).collect();
        evaluator.rate(&sum, &board, &mut moves, &mut Default::default());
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
    for seed in 0..12 {
        fit(&mut model, &examples, 1, rate, &mut fastrand::Rng::with_seed(seed));
    }
    let after = measure(&model, &examples).means();
    assert!(after.0 < before.0 && after.1 < before.1, "{before:?} to {after:?}");
    let in_play = loss_in_play(&load(&model.numbers()), &examples);
    let apart = (in_play.0 - after.0).abs().max((in_play.1 - after.1).abs());
    // The engine rounds every weight and sum to 16 bits.
    assert!(apart < 0.03, "{in_play:?} in play, {after:?} in training");
}

#[test]
fn fitting_lowers_both_losses_and_the_engine_computes_what_was_fitted() {
    check_fit(TableModel::untuned(), Tables::new, 0.5);
    check_fit(NetworkModel::random(&mut fastrand::Rng::with_seed(1)), Network::new, 0.5);
}

#[test]
fn a_model_goes_on_from_the_very_weights_that_it_is_given() {
    let mut model = NetworkModel::random(&mut fastrand::Rng::with_seed(1));
    fit(&mut model, &examples(), 3, 0.5, &mut fastrand::Rng::with_seed(1));
    let numbers = model.numbers();
    assert!(NetworkModel::from_numbers(&numbers).numbers() == numbers);
}

fn run(arguments: &str, threads: usize) -> crate::Result<String> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| match Command::parse_from(format!("lab {arguments}").split(' ')) {
        Command::PlayGomoku(options) => self_play::run(&options),
        Command::TrainGomoku(options) => train::run(&options),
        _ => unreachable!(),
    })
}

#[test]
fn a_seed_fixes_the_games_and_the_weights_whatever_the_number_of_threads() {
    let files = |seed: u64, threads| {
        let folder = tempfile::tempdir().unwrap();
        let [first, weights, second] =
            ["first", "weights", "second"].map(|it| folder.path().join(it).display().to_string());
        for command in [
            format!("play-gomoku {first} --tables --games 3 --nodes 50 --seed {seed}"),
            format!("train-gomoku {weights} {first} --passes 2"),
            format!("play-gomoku {second} --network {weights} --games 1 --nodes 50"),
        ] {
            run(&command, threads).unwrap();
        }
        [first, weights, second].map(|path| std::fs::read(path).unwrap())
    };
    let first = files(1, 1);
    assert!(first == files(1, 3));
    assert!(first[..2].iter().zip(files(2, 2)).all(|(first, other)| *first != other));
}

#[test]
fn games_are_never_overwritten_and_a_damaged_file_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let game = r#"{"rule": "renju", "moves": [], "searches": [[0, 0, "h8"]], "last_score": 0}"#;
    std::fs::write(&file, game).unwrap();
    let path = file.path().display();
    assert!(run(&format!("play-gomoku {path} --games 1"), 1).is_err());
    let complaint = run(&format!("train-gomoku unwritten {path}"), 1).unwrap_err().to_string();
    assert_eq!(complaint, format!("{path}, game 1: the searches do not follow the moves"));
    let complaint = run(&format!("play-gomoku unwritten --network {path}"), 1).unwrap_err();
    assert_eq!(complaint.to_string(), format!("{path} does not fit the network"));
}
