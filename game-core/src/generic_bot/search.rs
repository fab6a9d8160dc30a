//! Information-set Monte Carlo tree search.
//!
//! Results are kept by what the seat to act sees, and not by the state. So no seat in a simulation
//! can make its choice depend on a secret, and positions that are reached in two ways are learnt
//! once.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use super::GenericBot;
use super::statistics::ActionStatistics;
use crate::game::SeatKnowledge;
use crate::seed::SeededRng;
use crate::{Effort, Outcome, Seat, Viewer};

/// The tree stops growing once it has statistics for so many actions.
const MOST_ACTIONS_KEPT: usize = 1 << 19;
/// Play below this depth is random. Following the statistics could go round in a circle for ever.
const MAX_DEPTH: usize = 100;

/// How a simulation picks among actions that it has tried before.
#[derive(Clone, Copy)]
pub enum Selection {
    /// It also tries those that it knows little about.
    Explore,
    /// It takes the one that has done best.
    Greedy,
}

/// What the seat to act can tell a position by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct InformationSet {
    seat: Seat,
    view_hash: u64,
    /// With this, even two views of one hash cannot lead to an action that does not exist.
    actions: usize,
}

pub struct Search<'a, G: GenericBot> {
    known: SeatKnowledge<'a, G>,
    tree: HashMap<InformationSet, ActionStatistics>,
    actions_kept: usize,
    rng: SeededRng,
    /// A node is one action applied.
    nodes: u64,
}

impl<'a, G: GenericBot> Search<'a, G> {
    pub fn new(known: SeatKnowledge<'a, G>, seed: u64) -> Self {
        let rng = SeededRng::from_number(seed);
        Self { known, tree: HashMap::new(), actions_kept: 0, rng, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn sample_state(&mut self, mover: Seat) -> G {
        G::sample_state(self.known, mover, &mut self.rng)
    }

    /// The place of the best action among the seat's legal ones, of which there are so many.
    pub fn best_action(&mut self, actions: usize) -> usize {
        // A view from outside may lack derived fields, so it need not hash as a state's view does.
        let seat = self.known.seat;
        let view = self.sample_state(seat).view(Viewer::Seat(seat));
        let root = Self::information_set(SeatKnowledge { view: &view, ..self.known }, actions);
        match self.tree.get(&root) {
            Some(statistics) => statistics.most_tried(&mut self.rng),
            None => self.rng.below(actions),
        }
    }

    /// Plays `state` to its end, starting with `first` if that is given, and learns from the
    /// result. Gives the searching seat's score, or `None` if the effort ran out on the way.
    pub fn simulate(
        &mut self,
        mut state: G,
        first: Option<&G::Action>,
        selection: Selection,
        effort: &Effort<'_>,
    ) -> Option<f32> {
        if let Some(action) = first {
            self.apply(&mut state, action, effort)?;
        }
        let path = self.follow_tree(&mut state, selection, effort)?;
        let outcome = self.play_at_random(state, effort)?;
        for (set, action) in path {
            self.record(set, action, score(&outcome, set.seat));
        }
        Some(score(&outcome, self.known.seat))
    }

    /// Chooses by the statistics, as far as the first information set that has none. Gives the
    /// choices that it made.
    fn follow_tree(
        &mut self,
        state: &mut G,
        selection: Selection,
        effort: &Effort<'_>,
    ) -> Option<Vec<(InformationSet, usize)>> {
        let mut path = Vec::new();
        let mut is_in_tree = true;
        while is_in_tree && path.len() < MAX_DEPTH && state.outcome().is_none() {
            let seat = state.turn();
            let view = state.view(Viewer::Seat(seat));
            let known = SeatKnowledge { options: self.known.options, view: &view, seat };
            let actions = G::legal(known);
            let set = Self::information_set(known, actions.len());
            let statistics = self.tree.get(&set);
            is_in_tree = statistics.is_some();
            let chosen = match (statistics, selection) {
                (None, _) => self.rng.below(actions.len()),
                (Some(tried), Selection::Explore) => tried.most_promising(&mut self.rng),
                (Some(tried), Selection::Greedy) => tried.best_so_far(&mut self.rng),
            };
            self.apply(state, &actions[chosen], effort)?;
            path.push((set, chosen));
        }
        Some(path)
    }

    fn play_at_random(&mut self, mut state: G, effort: &Effort<'_>) -> Option<Outcome> {
        while state.outcome().is_none() {
            let seat = state.turn();
            let view = state.view(Viewer::Seat(seat));
            let actions =
                G::legal(SeatKnowledge { options: self.known.options, view: &view, seat });
            let action = self.rng.pick(&actions).expect("a live game has a legal action");
            self.apply(&mut state, action, effort)?;
        }
        state.outcome()
    }

    fn apply(&mut self, state: &mut G, action: &G::Action, effort: &Effort<'_>) -> Option<()> {
        if effort.is_spent(self.nodes) {
            return None;
        }
        self.nodes += 1;
        state.apply(action);
        Some(())
    }

    fn record(&mut self, set: InformationSet, action: usize, score: f32) {
        if !self.tree.contains_key(&set) && self.actions_kept < MOST_ACTIONS_KEPT {
            self.tree.insert(set, ActionStatistics::new(set.actions));
            self.actions_kept += set.actions;
        }
        if let Some(statistics) = self.tree.get_mut(&set) {
            statistics.record(action, score);
        }
    }

    fn information_set(known: SeatKnowledge<'_, G>, actions: usize) -> InformationSet {
        let mut json = Vec::new();
        G::write_view(known.view, &mut json);
        let mut hasher = DefaultHasher::new();
        hasher.write(&json);
        InformationSet { seat: known.seat, view_hash: hasher.finish(), actions }
    }
}

/// Each seat plays for its own score, so seats that win together cooperate.
fn score(outcome: &Outcome, seat: Seat) -> f32 {
    match &outcome.winners[..] {
        [] => 0.5,
        winners => f32::from(winners.contains(&seat)),
    }
}
