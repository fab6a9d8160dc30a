//! A bot for any game, until the game has its own.
//!
//! It knows nothing of a game but its [`Rules`], and how to fill in what a view hides. It plays
//! many games from such sampled states, and picks the action that did best.

mod search;
mod statistics;
#[cfg(test)]
mod tests;

use self::search::{Search, Selection};
use crate::game::{Bots, Rules, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level, Seat};

/// The simulations that `easy` and `normal` run, for each action that they have to choose from.
const EASY_SIMULATIONS: usize = 2;
const NORMAL_SIMULATIONS: usize = 10;
/// In all, so that `hard` answers even when its effort has no bound.
const HARD_SIMULATIONS: usize = 100_000;
/// The most rounds that an estimate of a score takes.
const MOST_ROUNDS: usize = 2_000;
/// A bot that expects no more than this takes a draw. A smaller lead is within the noise.
const SLIGHTEST_LEAD: f32 = 0.55;

/// A game that implements this gets [`Bots`], with all three levels.
pub(crate) trait GenericBot: Rules {
    /// A whole state that gives the seat this view, with `mover` to act. What the view hides is
    /// drawn from `rng`. Only asked for a view that has legal actions.
    fn sample_state(known: SeatKnowledge<'_, Self>, mover: Seat, rng: &mut SeededRng) -> Self;
}

impl<G: GenericBot> Bots for G {
    fn choose(
        known: SeatKnowledge<'_, G>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(G::Action, u64)> {
        let mut actions = G::legal(known);
        if actions.len() < 2 {
            return actions.pop().map(|only| (only, 0));
        }
        let simulations = match level {
            Level::Easy => EASY_SIMULATIONS * actions.len(),
            Level::Normal => NORMAL_SIMULATIONS * actions.len(),
            // It has no ladder, so any rung is above its top.
            _ => HARD_SIMULATIONS,
        };
        let mut search = Search::new(known, effort.seed);
        for _ in 0..simulations {
            let state = search.sample_state(known.seat);
            if search.simulate(state, None, Selection::Explore, effort).is_none() {
                break;
            }
        }
        let best = search.best_action(actions.len());
        Some((actions.swap_remove(best), search.nodes()))
    }

    fn chances(
        known: SeatKnowledge<'_, G>,
        actions: [&G::Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        expected_scores(known, known.seat, actions.map(Some), effort)
    }

    fn accepts_draw(known: SeatKnowledge<'_, G>, _level: Level, effort: &Effort<'_>) -> bool {
        if G::legal(known).is_empty() {
            return false;
        }
        // An offer may come on anyone's turn.
        let mover = G::turn_in(known.view).unwrap_or(known.seat);
        let [score] = expected_scores(known, mover, [None], effort);
        score <= SLIGHTEST_LEAD
    }
}

/// The seat's expected score after each of `first_actions`, where `None` leaves the choice to
/// `mover`. All are tried in the same sampled states.
fn expected_scores<G: GenericBot, const N: usize>(
    known: SeatKnowledge<'_, G>,
    mover: Seat,
    first_actions: [Option<&G::Action>; N],
    effort: &Effort<'_>,
) -> [f32; N] {
    let mut search = Search::new(known, effort.seed);
    let unbounded = Effort { nodes: u64::MAX, ..Effort::new(effort.seed) };
    let (mut totals, mut total_weight) = ([0.0; N], 0.0);
    for round in 1..=MOST_ROUNDS {
        // The first round is never cut short, so that there is always an answer.
        let effort = if round == 1 { &unbounded } else { effort };
        let Some(scores) = play_round(&mut search, mover, first_actions, effort) else { break };
        // Later rounds are better played, so they count for more.
        let weight = round as f32;
        for (total, score) in totals.iter_mut().zip(scores) {
            *total += weight * score;
        }
        total_weight += weight;
    }
    totals.map(|total| total / total_weight)
}

/// Plays each first action on twice in one sampled state: once to learn, and once for its score.
/// The score of an exploring game would count mistakes that the search made on purpose.
fn play_round<G: GenericBot, const N: usize>(
    search: &mut Search<'_, G>,
    mover: Seat,
    first_actions: [Option<&G::Action>; N],
    effort: &Effort<'_>,
) -> Option<[f32; N]> {
    let state = search.sample_state(mover);
    let mut scores = [0.0; N];
    for (score, first) in scores.iter_mut().zip(first_actions) {
        search.simulate(state.clone(), first, Selection::Explore, effort)?;
        *score = search.simulate(state.clone(), first, Selection::Greedy, effort)?;
    }
    Some(scores)
}
