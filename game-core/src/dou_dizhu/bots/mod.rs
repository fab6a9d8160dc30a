//! The bots. Each is given its own hand and the public state of the deal.

pub mod belief;
mod bidding;
pub mod easy;
pub mod features;
pub(super) mod hand_sampler;
pub mod network;
pub mod networks;
pub mod position;
mod rollouts;
pub mod split;
mod weights;

use self::features::InformationSet;
use self::hand_sampler::HandSampler;
use self::networks::Networks;
use super::DouDizhu;
use super::action::Action;
use super::public_state::PublicState;
use super::ranks::Ranks;
use super::view::LAST_DEAL;
pub use super::{move_generation, play_state, ranks};
use crate::game::{Bots, SeatKnowledge, chance};
use crate::{Effort, Level};

impl Bots for DouDizhu {
    fn prepare((): &()) {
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
    let Some(play_state) = &public.play_state else {
        let (most, nodes) = match level {
            Level::Easy => (easy::bid(hand), 0),
            _ => bidding::bid(hand, public, is_last_deal, level, effort),
        };
        return (if most > public.bidding.bid { Action::Bid(most) } else { Action::Pass }, nodes);
    };
    if level == Level::Easy {
        return (easy::choose(hand, play_state).into(), 0);
    }
    let (networks, info_set) = (Networks::trained(), InformationSet::new(hand, play_state));
    let mut moves = Vec::new();
    move_generation::list_moves(hand, play_state, &mut moves);
    let (next, nodes) = match level {
        Level::Hard => {
            let sampler = HandSampler::new(networks, &info_set, public, effort.seed);
            rollouts::choose(networks, &info_set, &moves, sampler, effort)
        }
        _ => (networks.best_move(&info_set, &moves), moves.len() as u64),
    };
    (next.into(), nodes)
}

/// The chance that the side of the seat to act goes out first, after each of two legal actions.
fn chances(
    hand: Ranks,
    public: &PublicState,
    actions: [&Action; 2],
    effort: &Effort<'_>,
) -> [f32; 2] {
    let wins = match &public.play_state {
        None => {
            let (as_landlord, as_peasant, _) =
                bidding::prospects(hand, public, Level::Hard, effort);
            actions.map(|it| if *it == Action::Pass { as_peasant.win } else { as_landlord.win })
        }
        Some(play_state) => {
            let (networks, info_set) = (Networks::trained(), InformationSet::new(hand, play_state));
            let sampler = HandSampler::new(networks, &info_set, public, effort.seed);
            rollouts::mean_wins(networks, actions.map(Action::play), sampler, effort)
        }
    };
    std::array::from_fn(|which| match actions[which] {
        Action::Play(cards, _) if *cards == hand => chance::proven(true, 0),
        _ => chance::estimated((1.0 + wins[which].clamp(-1.0, 1.0)) / 2.0),
    })
}
