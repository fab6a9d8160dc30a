//! The bots. Each is given its own hand and the course of the deal, which everyone knows.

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

use self::features::Outlook;
use self::hand_sampler::Imagination;
use self::networks::Brain;
use super::DouDizhu;
use super::action::Action;
use super::public_state::Course;
use super::ranks::Ranks;
use super::view::LAST_DEAL;
pub use super::{move_generation, play_state, ranks};
use crate::game::{Bots, SeatKnowledge};
use crate::{Effort, Level};

impl Bots for DouDizhu {
    fn prepare((): &()) {
        Brain::trained();
    }

    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Action, u64)> {
        let (hand, course) = known.view.live_for(known.seat)?;
        Some(choose(hand, &course, known.view.deal == LAST_DEAL, level, effort))
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        let (hand, course) = known.view.live_for(known.seat).expect("the actions are legal");
        chances(hand, &course, actions, effort)
    }

    fn accepts_draw(_known: SeatKnowledge<'_, Self>, _level: Level, _effort: &Effort<'_>) -> bool {
        false
    }
}

/// The action for the seat to act, and the nodes that it took. A node is one run of a network.
pub(super) fn choose(
    hand: Ranks,
    course: &Course,
    is_last_deal: bool,
    level: Level,
    effort: &Effort<'_>,
) -> (Action, u64) {
    let Some(progress) = &course.progress else {
        let (most, nodes) = match level {
            Level::Easy => (easy::bid(hand), 0),
            _ => bidding::bid(hand, course, is_last_deal, level, effort),
        };
        return (if most > course.bidding.bid { Action::Bid(most) } else { Action::Pass }, nodes);
    };
    if level == Level::Easy {
        return (easy::choose(hand, progress).into(), 0);
    }
    let (brain, outlook) = (Brain::trained(), Outlook::new(hand, progress));
    let mut moves = Vec::new();
    move_generation::list_moves(hand, progress, &mut moves);
    let (next, nodes) = match level {
        Level::Hard => {
            let imagination = Imagination::new(brain, &outlook, course, effort.seed);
            rollouts::choose(brain, &outlook, &moves, imagination, effort)
        }
        _ => (brain.favourite(&outlook, &moves), moves.len() as u64),
    };
    (next.into(), nodes)
}

/// The chance that the side of the seat to act goes out first, after each of two legal actions.
fn chances(hand: Ranks, course: &Course, actions: [&Action; 2], effort: &Effort<'_>) -> [f32; 2] {
    let wins = match &course.progress {
        None => {
            let (as_landlord, as_peasant, _) =
                bidding::prospects(hand, course, Level::Hard, effort);
            actions.map(|it| if *it == Action::Pass { as_peasant.win } else { as_landlord.win })
        }
        Some(progress) => {
            let (brain, outlook) = (Brain::trained(), Outlook::new(hand, progress));
            let imagination = Imagination::new(brain, &outlook, course, effort.seed);
            rollouts::mean_wins(brain, actions.map(Action::play), imagination, effort)
        }
    };
    wins.map(|win| (1.0 + win.clamp(-1.0, 1.0)) / 2.0)
}
