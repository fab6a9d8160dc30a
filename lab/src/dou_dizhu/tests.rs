use clap::Parser;
use game_core::dou_dizhu_bots::networks::Networks;

use super::checkpoint::Checkpoint;
use super::examples::{AddGradient, Example};
use super::optimiser::Optimiser;
use super::{self_play, train};
use crate::{Command, Result, trial_rng};

fn train(folder: &std::path::Path, flags: &str) -> Result<String> {
    let words = ["lab", "train-dou-dizhu", folder.to_str().unwrap()];
    match Command::parse_from(words.into_iter().chain(flags.split(' '))) {
        Command::TrainDouDizhu(options) => train::run(&options),
        _ => unreachable!(),
    }
}

#[test]
fn each_network_fits_the_examples_that_it_is_shown() {
    let Checkpoint { mut networks, .. } = Checkpoint::fresh(1, 1);
    let examples = self_play::play(Networks::trained(), 0.2, &mut trial_rng(1, 1));
    let trainees: [(AddGradient, _); 3] = [
        (Example::policy_gradient, &mut networks.policies[0]),
        (Example::evaluator_gradient, &mut networks.evaluators[0]),
        (Example::predictor_gradient, &mut networks.predictor),
    ];
    for (add_gradient, network) in trainees {
        let mut optimiser = Optimiser::new(network);
        let mut step = |number| {
            optimiser.gradient.begin(network);
            let loss: f32 =
                examples.iter().map(|it| add_gradient(it, network, &mut optimiser.gradient)).sum();
            optimiser.step(network, number, 0.003);
            loss
        };
        let losses: Vec<f32> = (1..=40).map(&mut step).collect();
        assert!(losses[39] < losses[0] / 3.0, "{losses:?}");
    }
}

#[test]
fn a_run_that_is_stopped_and_resumed_on_other_threads_gives_the_same_weights() {
    let [whole, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    train(whole.path(), "--steps 2 --seed 5 --test-deals 2").unwrap();

    let mut stopped = Checkpoint::fresh(5, 2);
    let three_threads = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    three_threads.install(|| train::take_step(&mut stopped, 5, 2));
    std::fs::write(resumed.path().join("checkpoint.bin"), stopped.save()).unwrap();
    let complaint = train(resumed.path(), "--steps 3 --seed 5").unwrap_err().to_string();
    assert!(complaint.ends_with("it is from a run with --seed 5 --steps 2"), "{complaint}");
    train(resumed.path(), "--steps 2 --seed 5 --test-deals 2").unwrap();

    let weights =
        [&whole, &resumed].map(|it| std::fs::read(it.path().join("weights.bin")).unwrap());
    assert!(weights[0] == weights[1] && weights[0] != stopped.networks.to_bytes());
}

#[test]
fn a_damaged_checkpoint_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint.bin");
    std::fs::write(&path, "not a checkpoint, but someone's notes").unwrap();
    let complaint = train(folder.path(), "--steps 1").unwrap_err().to_string();
    assert!(complaint.contains("checkpoint.bin: it is damaged"), "{complaint}");
    assert!(std::fs::read_to_string(path).unwrap().ends_with("notes"));
}

#[test]
fn the_committed_weights_beat_the_rule_bot() {
    assert!(train::measure(Networks::trained(), 300).win > 0.3);
}
