//! Fitting the weights to examples, by least squares with Adam.

use game_core::forest_ambush_bots::evaluation::{
    STAGES, WEIGHT_UNIT, Weights, quiet_discount, squash, stage_shares,
};
use game_core::forest_ambush_bots::features::{self, FEATURES};

use super::self_play::Example;
use crate::adam::{self, Adam};

const ADAM: Adam = Adam { square_share: 0.001, epsilon: 1e-8, decay: 0.0 };
const EPOCHS: usize = 4;
const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.004;
/// Pulls the stages of a feature together, so that one which seldom sees it borrows from the rest.
const STAGE_COUPLING: f32 = 2e-4;
const WEIGHT_DECAY: f32 = 1e-5;

type Numbers = [[f32; STAGES]; FEATURES];

const ZEROS: Numbers = [[0.0; STAGES]; FEATURES];

/// The fitted weights, and their root-mean-square error in the last epoch.
pub fn fit(start: &Weights, examples: &[Example], rng: &mut fastrand::Rng) -> (Weights, f32) {
    let mut weights: Numbers = start.map(|stages| stages.map(|it| f32::from(it) / WEIGHT_UNIT));
    let mut optimiser = Optimiser { means: ZEROS, squares: ZEROS, steps: 0 };
    let mut order: Vec<&Example> = examples.iter().collect();
    let all_steps = (EPOCHS * examples.len().div_ceil(BATCH)) as f32;
    let mut squared_error = 0.0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        squared_error = 0.0;
        for batch in order.chunks(BATCH) {
            let mut gradient = penalty_gradient(&weights);
            squared_error +=
                batch.iter().map(|it| add_gradient(&weights, it, &mut gradient)).sum::<f32>();
            let rate = FIRST_RATE * (1.0 - optimiser.steps as f32 / all_steps);
            optimiser.step(&mut weights, &gradient, rate);
        }
    }
    let rounded = weights.map(|stages| stages.map(|it| (it * WEIGHT_UNIT).round() as i16));
    (rounded, (squared_error / examples.len() as f32).sqrt())
}

fn penalty_gradient(weights: &Numbers) -> Numbers {
    weights.map(|stages| {
        let mean = stages.iter().sum::<f32>() / STAGES as f32;
        stages.map(|weight| STAGE_COUPLING * (weight - mean) + WEIGHT_DECAY * weight)
    })
}

/// Adds one example's share of a batch's gradient, and gives its squared error.
fn add_gradient(weights: &Numbers, example: &Example, gradient: &mut Numbers) -> f32 {
    let board = &example.board;
    let mut counts: Vec<(usize, f32)> = Vec::with_capacity(256);
    let mut note =
        |feature, times: i32| counts.extend((times != 0).then_some((feature, times as f32)));
    features::material(board, &mut note);
    features::placement(board, &mut note);

    let shares = stage_shares(board.down.count_ones());
    let blended =
        |feature: usize| (0..STAGES).map(|it| weights[feature][it] * shares[it]).sum::<f32>();
    let sum: f32 = counts.iter().map(|&(feature, times)| blended(feature) * times).sum();
    let error = squash(sum) * quiet_discount(board.quiet) - example.target;
    let squash_slope = (1.0 + sum * sum).powf(-1.5);
    let slope = error * quiet_discount(board.quiet) * squash_slope / BATCH as f32;
    for (feature, times) in counts {
        for (total, share) in gradient[feature].iter_mut().zip(shares) {
            *total += slope * times * share;
        }
    }
    error * error
}

struct Optimiser {
    means: Numbers,
    squares: Numbers,
    steps: u64,
}

impl Optimiser {
    fn step(&mut self, weights: &mut Numbers, gradient: &Numbers, rate: f32) {
        self.steps += 1;
        let step_size = ADAM.step_size(self.steps, rate / adam::mean_bias_correction(self.steps));
        let state = self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let slopes = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((mean, square), (weight, &slope)) in state.zip(slopes) {
            ADAM.update([weight, mean, square], slope, step_size);
        }
    }
}
