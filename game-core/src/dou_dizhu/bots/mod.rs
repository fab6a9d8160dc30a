//! The bots. Each is given its own hand and the public state of the deal.

pub mod belief;
mod bidding;
mod careless;
pub mod easy;
pub mod features;
pub(super) mod hand_sampler;
pub(super) mod ladder;
pub mod network;
pub mod networks;
pub mod position;
mod questions;
mod rollouts;
mod rule_of_thumb;
pub mod split;
mod weights;

use self::bidding::{HARD_DEALS, NORMAL_DEALS};
use self::features::InformationSet;
use self::hand_sampler::HandSampler;
use self::ladder::{RUNGS, Rung};
use self::networks::Networks;
use self::questions::Prospects;
use super::DouDizhu;
use super::action::{Action, Question};
use super::move_generation::legal_moves;
use super::options::Options;
use super::play_state::{Move, PlayState};
use super::public_state::{PublicState, SEATS};
use super::ranks::Ranks;
use super::view::LAST_DEAL;
pub use super::{move_generation, play_state, ranks};
use crate::bot::Strength;
use crate::game::{Bots, SeatKnowledge, chance};
use crate::seed::SeededRng;
use crate::{Effort, Level};

impl Bots for DouDizhu {
    fn prepare(_options: &Options) {
        Networks::trained();
    }

    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Action, u64)> {
        let (hand, public) = known.view.live_for(known.seat)?;
        Some(choose(hand, &public, known.view.deal == LAST_DEAL, level, effort))
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        let (hand, public) = known.view.live_for(known.seat).expect("the actions are legal");
        chances(hand, &public, actions, effort)
    }

    fn accepts_draw(_known: SeatKnowledge<'_, Self>, _level: Level, _effort: &Effort<'_>) -> bool {
        false
    }
}

/// The action for the seat to act, and the nodes that it took. A node is one run of a network.
pub(super) fn choose(
    hand: Ranks,
    public: &PublicState,
    is_last_deal: bool,
    level: Level,
    effort: &Effort<'_>,
) -> (Action, u64) {
    let (strength, mut effort) = level.resolve(&RUNGS, effort);
    if let Strength::Rung(Rung::Search { nodes }) = strength {
        effort.nodes = nodes;
    }
    let Some(play_state) = public.in_play() else {
        let bidding = &public.bidding;
        let would_abort = is_last_deal && bidding.bid == 0 && bidding.passes_in_a_row == SEATS - 1;
        return match bidding.question() {
            Some(question) => answer(hand, public, question, would_abort, strength, &effort),
            None => bid(hand, public, would_abort, strength, &effort),
        };
    };
    let (next, nodes) = play(hand, public, play_state, strength, &effort);
    (next.into(), nodes)
}

fn play(
    hand: Ranks,
    public: &PublicState,
    play_state: &PlayState,
    strength: Strength<Rung>,
    effort: &Effort<'_>,
) -> (Move, u64) {
    let info_set = || InformationSet::new(hand, play_state);
    match strength {
        Strength::Easy => (easy::choose(hand, play_state), 0),
        Strength::Rung(Rung::Careless(habits)) => (habits.choose(hand, play_state, effort.seed), 0),
        Strength::Normal => {
            let moves = legal_moves(hand, play_state);
            (Networks::trained().best_move(&info_set(), &moves), moves.len() as u64)
        }
        Strength::Rung(Rung::Policy { error }) => {
            let moves = legal_moves(hand, play_state);
            (misjudged_best(&info_set(), &moves, error, effort.seed), moves.len() as u64)
        }
        Strength::Hard | Strength::Rung(Rung::Search { .. }) => {
            let (networks, info_set) = (Networks::trained(), info_set());
            let sampler = HandSampler::new(networks, &info_set, public, effort);
            rollouts::choose(networks, &info_set, &legal_moves(hand, play_state), sampler, effort)
        }
    }
}

fn bid(
    hand: Ranks,
    public: &PublicState,
    would_abort: bool,
    strength: Strength<Rung>,
    effort: &Effort<'_>,
) -> (Action, u64) {
    let by_sampling = |deals| bidding::bid(hand, public, would_abort, deals, effort);
    let (most, nodes) = match strength {
        Strength::Easy => (easy::bid(hand), 0),
        Strength::Rung(Rung::Careless(habits)) => (habits.bid(hand, effort.seed), 0),
        Strength::Normal | Strength::Rung(Rung::Policy { .. }) => by_sampling(NORMAL_DEALS),
        Strength::Hard | Strength::Rung(Rung::Search { .. }) => by_sampling(HARD_DEALS),
    };
    (if most > public.bidding.bid { Action::Bid(most) } else { Action::Pass }, nodes)
}

fn answer(
    hand: Ranks,
    public: &PublicState,
    question: Question,
    would_abort: bool,
    strength: Strength<Rung>,
    effort: &Effort<'_>,
) -> (Action, u64) {
    let by_points =
        |points| (rule_of_thumb::says_yes(points, &public.bidding, public.turn, question), 0);
    let by_sampling = |deals| {
        let prospects = questions::prospects(hand, public, question, deals, effort);
        (prospects.favour_yes(), prospects.nodes)
    };
    let (is_yes, nodes) = match strength {
        _ if would_abort => (true, 0),
        Strength::Easy => by_points(rule_of_thumb::points(hand)),
        Strength::Rung(Rung::Careless(habits)) => by_points(habits.points(hand, effort.seed)),
        Strength::Normal | Strength::Rung(Rung::Policy { .. }) => by_sampling(NORMAL_DEALS),
        Strength::Hard | Strength::Rung(Rung::Search { .. }) => by_sampling(HARD_DEALS),
    };
    (question.answered(is_yes), nodes)
}

/// The policy's best move, when each of its values is off by up to `error`. It never misses the
/// chance to go out.
fn misjudged_best(info_set: &InformationSet<'_>, moves: &[Move], error: f32, seed: u64) -> Move {
    if let Some(&last) = moves.iter().flatten().find(|play| play.cards == info_set.hand) {
        return Some(last);
    }
    let mut rng = SeededRng::from_number(seed);
    let values = Networks::trained().move_values(info_set, moves);
    let rated = values.map(|value| value + error * rng.fraction() as f32).zip(moves);
    *rated.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a mover has a move").1
}

/// The chance that the side of the seat to act goes out first, after each of two legal actions.
fn chances(
    hand: Ranks,
    public: &PublicState,
    actions: [&Action; 2],
    effort: &Effort<'_>,
) -> [f32; 2] {
    let wins = match public.in_play() {
        None if let Some(question) = public.bidding.question() => {
            let Prospects { after_pass, after_yes, .. } =
                questions::prospects(hand, public, question, HARD_DEALS, effort);
            actions.map(|it| if *it == Action::Pass { after_pass.win } else { after_yes.win })
        }
        None => {
            let (as_landlord, as_peasant, _) = bidding::prospects(hand, public, HARD_DEALS, effort);
            actions.map(|it| if *it == Action::Pass { as_peasant.win } else { as_landlord.win })
        }
        Some(play_state) => {
            let (networks, info_set) = (Networks::trained(), InformationSet::new(hand, play_state));
            let sampler = HandSampler::new(networks, &info_set, public, effort);
            rollouts::mean_wins(networks, actions.map(Action::play), sampler, effort)
        }
    };
    std::array::from_fn(|which| match actions[which] {
        Action::Play(cards, _) if *cards == hand => chance::proven(true, 0),
        _ => chance::estimated((1.0 + wins[which].clamp(-1.0, 1.0)) / 2.0),
    })
}
