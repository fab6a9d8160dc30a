//! The training run: each step plays fresh deals and learns from them once.
//!
//! Each deal has its own random numbers and each network sums its examples in order, so the weights
//! do not depend on the number of threads, nor on whether the run was stopped and resumed.

use std::path::PathBuf;

use game_core::dou_dizhu_bots::networks::Networks;
use game_core::dou_dizhu_bots::play_state::{LANDLORD, ROLES, after};
use game_core::dou_dizhu_bots::position::Value;
use rayon::prelude::*;

use super::checkpoint::{Checkpoint, replace_file};
use super::examples::{AddGradient, Example};
use super::self_play;
use crate::{Result, progress_bar, trial_rng};

const DEALS_A_STEP: u64 = 128;
/// The learning rate climbs to this, falls with the root of the steps once the easy gains are made,
/// and reaches zero at the end. Held high, it stalls the policies and kills their units.
const TOP_RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 100.0;
const EASY_STEPS: f32 = 2_000.0;
const FIRST_TEMPERATURE: f32 = 0.06;
const LAST_TEMPERATURE: f32 = 0.02;
/// The predictor's examples in one deal are much alike, so it takes one in this many.
const PREDICTOR_STRIDE: usize = 7;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for weights.bin and checkpoint.bin. A run that was stopped goes on from there
    folder: PathBuf,
    /// Each learns from 128 deals
    #[arg(long, default_value_t = 80_000, value_parser = clap::value_parser!(u64).range(1..))]
    steps: u64,
    /// Steps from one checkpoint and report to the next
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// The deals against `easy` for each report
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u64).range(1..))]
    test_deals: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let Options { folder, steps, every, test_deals, seed } = options;
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let (weights_path, checkpoint_path) =
        (folder.join("weights.bin"), folder.join("checkpoint.bin"));
    let mut state = Checkpoint::fresh(*seed, *steps);
    if checkpoint_path.exists() {
        let bytes = std::fs::read(&checkpoint_path).map_err(Into::into);
        let resumed = bytes.and_then(|bytes| state.resume(&bytes));
        resumed.map_err(|error| format!("{}: {error}", checkpoint_path.display()))?;
    }
    let bar = progress_bar(*steps).with_position(state.steps_done);
    while state.steps_done < *steps {
        let [policy, evaluator, predictor] = take_step(&mut state, *seed, *steps);
        bar.inc(1);
        if state.steps_done.is_multiple_of(*every) || state.steps_done == *steps {
            replace_file(&weights_path, &state.networks.to_bytes())?;
            replace_file(&checkpoint_path, &state.save())?;
            let Value { win, points } = measure(&state.networks, *test_deals);
            let (step, won) = (state.steps_done, 50.0 * (1.0 + win));
            let losses = format!(
                "policies {policy:.3}, evaluators {evaluator:.4}, predictor {predictor:.2}"
            );
            let strength = format!("{won:.1}% and {points:.2} stakes against easy");
            bar.suspend(|| eprintln!("step {step}: {strength}; losses: {losses}"));
        }
    }
    bar.finish_and_clear();
    let deals = steps * DEALS_A_STEP;
    Ok(format!("learnt from {deals} deals; the weights are in {}", weights_path.display()))
}

/// Gives the mean losses of the policies, the evaluators and the predictor.
pub fn take_step(state: &mut Checkpoint, seed: u64, steps: u64) -> [f32; 3] {
    let left = 1.0 - state.steps_done as f32 / steps as f32;
    state.steps_done += 1;
    let number = state.steps_done;
    let warm_up = (number as f32 / WARM_UP_STEPS).min(1.0);
    let rate = TOP_RATE * warm_up * left / (1.0 + number as f32 / EASY_STEPS).sqrt();
    let temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left;

    let play = |deal: u64| {
        self_play::play(&state.networks, temperature, &mut trial_rng(seed, number << 16 | deal))
    };
    let deals: Vec<Vec<Example>> = (0..DEALS_A_STEP).into_par_iter().map(play).collect();

    let trainees: Vec<_> = state.networks.iter_mut().zip(&mut state.optimisers).collect();
    let losses =
        trainees.into_par_iter().with_max_len(1).enumerate().map(|(at, (network, optimiser))| {
            let examples = deals.iter().flatten();
            let of_role = examples.clone().filter(|it| it.position.play_state.mover == at % ROLES);
            let (add_gradient, examples): (AddGradient, Vec<&Example>) = match at / ROLES {
                0 => (Example::policy_gradient, of_role.collect()),
                1 => (Example::evaluator_gradient, of_role.collect()),
                _ => (Example::predictor_gradient, examples.step_by(PREDICTOR_STRIDE).collect()),
            };
            optimiser.gradient.begin(network);
            let loss: f32 =
                examples.iter().map(|it| add_gradient(it, network, &mut optimiser.gradient)).sum();
            optimiser.step(network, number, rate);
            loss / examples.len() as f32
        });
    let losses: Vec<f32> = losses.collect();
    let mut means = losses.chunks(ROLES).map(|it| it.iter().sum::<f32>() / it.len() as f32);
    std::array::from_fn(|_| means.next().unwrap_or_default())
}

/// The players' mean value against the rule bot, on the same deals each time and from both sides.
pub fn measure(networks: &Networks, deals: u64) -> Value {
    let play = |game: u64| {
        let side = if game.is_multiple_of(2) { LANDLORD } else { after(LANDLORD) };
        self_play::against_easy(networks, self_play::deal(&mut trial_rng(0, game / 2)), side)
    };
    let values: Vec<Value> = (0..2 * deals).into_par_iter().map(play).collect();
    values.iter().fold(Value::default(), |mean, &it| mean.plus(it, 1.0 / values.len() as f32))
}
