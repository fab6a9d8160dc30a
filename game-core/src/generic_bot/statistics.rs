//! How each action of one information set has done, and which to try next.

use crate::seed::SeededRng;

/// The weight of trying an action again against that of its mean score.
const EXPLORATION: f32 = 0.7;

/// In the order of the legal list.
pub struct ActionStatistics(Vec<Tally>);

#[derive(Clone, Copy, Default)]
struct Tally {
    tries: u32,
    total_score: f32,
}

impl Tally {
    fn mean(self) -> Option<f32> {
        (self.tries > 0).then(|| self.total_score / self.tries as f32)
    }
}

impl ActionStatistics {
    pub fn new(actions: usize) -> Self {
        Self(vec![Tally::default(); actions])
    }

    pub fn record(&mut self, action: usize, score: f32) {
        self.0[action].tries += 1;
        self.0[action].total_score += score;
    }

    /// An untried action, or else the one with the highest upper confidence bound (UCB1).
    pub fn most_promising(&self, rng: &mut SeededRng) -> usize {
        let all_tries: u32 = self.0.iter().map(|tally| tally.tries).sum();
        // A whole logarithm is the same on every platform, which `ln` need not be.
        let log_tries = (all_tries + 1).ilog2() as f32;
        self.highest(rng, |tally| {
            let bonus = EXPLORATION * (log_tries / tally.tries as f32).sqrt();
            tally.mean().map_or(f32::INFINITY, |mean| mean + bonus)
        })
    }

    /// The one with the highest mean. An untried action counts as a draw.
    pub fn best_so_far(&self, rng: &mut SeededRng) -> usize {
        self.highest(rng, |tally| tally.mean().unwrap_or(0.5))
    }

    /// The search spends its tries on the best action, and their count is steadier than the mean.
    pub fn most_tried(&self, rng: &mut SeededRng) -> usize {
        self.highest(rng, |tally| (tally.tries, tally.total_score))
    }

    /// Ties are broken at random.
    fn highest<T: PartialOrd>(&self, rng: &mut SeededRng, value: impl Fn(Tally) -> T) -> usize {
        let (mut best, mut best_value, mut ties) = (0, value(self.0[0]), 1);
        for (action, &tally) in self.0.iter().enumerate().skip(1) {
            let value = value(tally);
            if value > best_value {
                (best, best_value, ties) = (action, value, 1);
            } else if value == best_value {
                ties += 1;
                if rng.below(ties) == 0 {
                    best = action;
                }
            }
        }
        best
    }
}
