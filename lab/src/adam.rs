//! Adam's step for one weight, which all three trainers take.

/// The share of each slope in the running mean.
const MEAN_SHARE: f32 = 0.1;

pub struct Adam {
    /// The share of each slope's square in the running mean square.
    pub square_share: f32,
    /// Slopes well below this move a weight less than a full step.
    pub epsilon: f32,
    /// The pull of every weight towards zero.
    pub decay: f32,
}

/// What is the same for every weight in one step.
#[derive(Clone, Copy)]
pub struct StepSize {
    rate: f32,
    correction: f32,
}

impl Adam {
    /// For the `number`th step, counted from 1.
    pub fn step_size(&self, number: u64, rate: f32) -> StepSize {
        StepSize { rate, correction: 1.0 / (1.0 - (1.0 - self.square_share).powf(number as f32)) }
    }

    /// Inlined, so that a loop over it can be vectorised.
    #[inline(always)]
    pub fn update(&self, [weight, mean, square]: [&mut f32; 3], slope: f32, step_size: StepSize) {
        // The tiny term keeps an unused weight's averages out of the slow subnormal range.
        let slope = slope + self.epsilon * 1e-8;
        *mean += MEAN_SHARE * (slope - *mean);
        *square += self.square_share * (slope * slope - *square);
        let push = *mean / ((*square * step_size.correction).sqrt() + self.epsilon);
        *weight -= step_size.rate * (push + self.decay * *weight);
    }
}

/// The running mean starts at zero, and has this much of a steady slope after so many steps.
pub fn mean_bias_correction(steps: u64) -> f32 {
    1.0 - (1.0 - MEAN_SHARE).powf(steps as f32)
}
