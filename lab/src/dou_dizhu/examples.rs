//! What self-play leaves for each network to learn, and the slope of each one's loss.

use game_core::dou_dizhu_bots::belief::Belief;
use game_core::dou_dizhu_bots::features::{self, Features, InformationSet};
use game_core::dou_dizhu_bots::network::{Network, Wide};
use game_core::dou_dizhu_bots::networks::{COUNTS, POINTS, POLICY_SCALE, WIN, squash};
use game_core::dou_dizhu_bots::play_state::{Move, after};
use game_core::dou_dizhu_bots::position::{Position, Value};

use super::optimiser::{Gradient, Layers};

/// How much an error in points counts beside one in the win, for a policy and for an evaluator.
const POLICY_POINTS: f32 = 0.05;
const EVALUATOR_POINTS: f32 = 0.15;
/// A deal with many bombs must not drown the others out.
const LARGEST_POINTS_ERROR: f32 = 4.0;

/// One decision of a deal, with hindsight.
pub struct Example {
    pub position: Position,
    /// The landlord's value there.
    pub value: Value,
    pub candidates: Vec<Candidate>,
}

pub struct Candidate {
    pub next: Move,
    /// The chance that it was tried with. These sum to 1.
    pub chance: f32,
    /// The landlord's value after it, in the stakes before it.
    pub value: Value,
}

/// Adds an example's slopes to the gradient, and gives its loss.
pub type AddGradient = fn(&Example, &Network, &mut Gradient) -> f32;

impl Example {
    fn info_set(&self) -> InformationSet<'_> {
        InformationSet::new(self.position.movers_hand(), &self.position.play_state)
    }

    /// Fits the differences between the candidates. What the moves have in common is mostly the
    /// luck of the hidden cards, and leaving it out saves the network from learning that noise.
    pub fn policy_gradient(&self, policy: &Network, gradient: &mut Gradient) -> f32 {
        if self.candidates.len() < 2 {
            return 0.0;
        }
        let (info_set, mover) = (self.info_set(), self.position.play_state.mover);
        let shared_inputs = info_set.features();
        let shared = policy.wide(&Wide::default(), shared_inputs.on());
        let run = |candidate: &Candidate| {
            let inputs = info_set.features_of(candidate.next);
            let layers = Layers::of(policy, &shared, &inputs);
            let [win, points] = [WIN, POINTS].map(|it| policy.output(&layers.narrow, it));
            let target = candidate.value.for_role(mover);
            (inputs, layers, Value { win, points }.plus(target, -1.0 / POLICY_SCALE))
        };
        let runs: Vec<(Features, Layers, Value)> = self.candidates.iter().map(run).collect();
        let weighted = || runs.iter().zip(self.candidates.iter().map(|it| it.chance));
        let mean_error = weighted()
            .fold(Value::default(), |sum, ((.., error), chance)| sum.plus(*error, chance));

        let (mut shared_slopes, mut loss) = (Wide::default(), 0.0);
        for ((inputs, layers, error), chance) in weighted() {
            let error = error.plus(mean_error, -1.0);
            let slopes = [chance * error.win, chance * error.points * POLICY_POINTS];
            let wide_slopes = gradient.add_upper_layers(policy, layers, &slopes);
            gradient.add_inputs(inputs, &wide_slopes);
            for (sum, slopes) in shared_slopes.iter_mut().zip(&wide_slopes) {
                sum.add(slopes, 1.0);
            }
            loss += chance * error.win.powi(2);
        }
        gradient.add_inputs(&shared_inputs, &shared_slopes);
        loss
    }

    /// Cross-entropy for the win, and squares for the points.
    pub fn evaluator_gradient(&self, evaluator: &Network, gradient: &mut Gradient) -> f32 {
        let inputs = features::of_position(&self.position);
        let layers = Layers::of(evaluator, &Wide::default(), &inputs);
        let win_error =
            squash(evaluator.output(&layers.narrow, WIN)) - self.value.win.clamp(-1.0, 1.0);
        let points_error = (evaluator.output(&layers.narrow, POINTS) - self.value.points)
            .clamp(-LARGEST_POINTS_ERROR, LARGEST_POINTS_ERROR);
        let slopes = [win_error, EVALUATOR_POINTS * points_error];
        let wide_slopes = gradient.add_upper_layers(evaluator, &layers, &slopes);
        gradient.add_inputs(&inputs, &wide_slopes);
        win_error.powi(2)
    }

    /// The likelihood of the hand that the next player really had.
    pub fn predictor_gradient(&self, predictor: &Network, gradient: &mut Gradient) -> f32 {
        let info_set = self.info_set();
        let inputs = info_set.features();
        let layers = Layers::of(predictor, &Wide::default(), &inputs);
        let log_odds = std::array::from_fn(|rank| {
            std::array::from_fn(|count| predictor.output(&layers.narrow, rank * COUNTS + count))
        });
        let mut slopes =
            Belief::new(&info_set, &log_odds).chances().map(|it| it.map(|it| it as f32));
        let truth = self.position.hands[after(self.position.play_state.mover)];
        let mut loss = 0.0;
        for (rank, slopes) in slopes.iter_mut().enumerate() {
            loss -= slopes[truth.count(rank)].ln();
            slopes[truth.count(rank)] -= 1.0;
        }
        let wide_slopes = gradient.add_upper_layers(predictor, &layers, slopes.as_flattened());
        gradient.add_inputs(&inputs, &wide_slopes);
        loss
    }
}
