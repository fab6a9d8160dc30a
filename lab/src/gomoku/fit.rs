//! Fitting a model to examples, by gradient descent with Adam.

use std::fmt;

use super::games::Example;
use crate::adam::Adam;
use crate::progress_bar;

const BATCH: usize = 1_024;
/// How much a move's rating counts beside the position's value.
const RATING_WEIGHT: f32 = 0.25;
const ADAM: Adam = Adam { square_share: 0.005, epsilon: 1e-6, decay: 0.1 };
const WARM_UP_STEPS: f32 = 100.0;

pub trait Model: Sync {
    fn weights(&mut self) -> &mut [f32];

    /// The gradient of the loss, summed over `examples`, in the order of [`Model::weights`].
    fn gradient(&self, examples: &[&Example], loss: &mut Loss) -> Vec<f32>;

    /// The weights as the engine reads them.
    fn numbers(&self) -> Vec<i16>;
}

/// Cross-entropies, summed over examples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    value: f64,
    values: u64,
    rating: f64,
    ratings: u64,
}

impl Loss {
    /// Counts a position's value, and gives the loss's slope there.
    pub fn of_value(&mut self, log_odds: f32, target: f32) -> f32 {
        let predicted = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.value -= f64::from(target * predicted.ln() + (1.0 - target) * (1.0 - predicted).ln());
        self.values += 1;
        predicted - target
    }

    /// Counts the ratings of a position's moves, and replaces each with the loss's slope there.
    pub fn of_ratings(&mut self, ratings: &mut [f32], best: usize) {
        let top = ratings.iter().copied().fold(f32::MIN, f32::max);
        ratings.iter_mut().for_each(|rating| *rating = (*rating - top).max(-30.0).exp());
        let total: f32 = ratings.iter().sum();
        self.rating -= f64::from((ratings[best] / total).ln());
        self.ratings += 1;
        ratings.iter_mut().for_each(|odds| *odds *= RATING_WEIGHT / total);
        ratings[best] -= RATING_WEIGHT;
    }

    pub fn means(&self) -> (f64, f64) {
        (self.value / self.values as f64, self.rating / self.ratings as f64)
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, rating) = self.means();
        write!(f, "value loss {value:.4}, move loss {rating:.4}")
    }
}

/// The loss on examples, which are best ones that the model has not been fitted to.
pub fn measure(model: &impl Model, examples: &[Example]) -> Loss {
    let mut loss = Loss::default();
    model.gradient(&examples.iter().collect::<Vec<_>>(), &mut loss);
    loss
}

/// Shows the model each example so many times, with a step that shrinks from `rate` to zero.
pub fn fit(
    model: &mut impl Model,
    examples: &[Example],
    passes: usize,
    rate: f32,
    rng: &mut fastrand::Rng,
) {
    let count = model.weights().len();
    let (mut means, mut squares) = (vec![0.0_f32; count], vec![0.0_f32; count]);
    let mut order: Vec<&Example> = Vec::new();
    for pass in 0..passes {
        order.extend(examples);
        rng.shuffle(&mut order[pass * examples.len()..]);
    }
    let steps = order.len().div_ceil(BATCH);
    let progress = progress_bar(steps as u64);
    for (step, batch) in (1_usize..).zip(order.chunks(BATCH)) {
        // Always two halves, so that the sums do not depend on the number of cores.
        let (front, back) = batch.split_at(batch.len() / 2);
        let half = |examples| model.gradient(examples, &mut Loss::default());
        let (front, back) = rayon::join(|| half(front), || half(back));

        let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
        let rate = rate * warm_up * (1.0 - (step - 1) as f32 / steps as f32);
        let step_size = ADAM.step_size(step as u64, rate);
        let averages = means.iter_mut().zip(&mut squares);
        let slopes = front.iter().zip(&back).map(|(front, back)| (front + back) / BATCH as f32);
        for ((weight, (mean, square)), slope) in
            model.weights().iter_mut().zip(averages).zip(slopes)
        {
            ADAM.update([weight, mean, square], slope, step_size);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
}

/// `weight` in `scale` parts, as far as 16 bits allow.
pub fn quantise(weight: f32, scale: f32) -> i16 {
    (weight * scale).round() as i16
}
