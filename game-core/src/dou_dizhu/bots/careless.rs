//! The lowest rungs. They know `easy`'s rules, but have a beginner's bad habits.

use super::{easy, rule_of_thumb};
use crate::dou_dizhu::action::HIGHEST_BID;
use crate::dou_dizhu::play::{Play, PlayKind};
use crate::dou_dizhu::play_state::{Move, PlayState};
use crate::dou_dizhu::ranks::Ranks;
use crate::seed::SeededRng;

/// By how much a bot that overbids overrates its hand, in the rule of thumb's points.
const POINTS_TOO_MANY: i32 = 3;

/// How often a bot makes each mistake, in percent of its turns.
#[derive(Clone, Copy)]
pub struct Habits {
    /// It bids one more than its hand is worth, and calls, robs and doubles too readily.
    pub overbids: u8,
    /// When it leads, it sees only cards of one rank, and so no chain and no kicker.
    pub misses_combinations: u8,
    /// It beats its partner's play as if it were the landlord's.
    pub forgets_partner: u8,
    /// It plays its highest cards, to be sure of the trick.
    pub spends_high_cards: u8,
}

impl Habits {
    /// The most that it bids on `hand`; 0 to pass.
    pub fn bid(self, hand: Ranks, seed: u64) -> u8 {
        let extra = u8::from(SeededRng::from_number(seed).happens(self.overbids));
        (easy::bid(hand) + extra).min(HIGHEST_BID)
    }

    /// The points that it takes `hand` to have, when it is asked to call, rob or double.
    pub fn points(self, hand: Ranks, seed: u64) -> i32 {
        let overrates = SeededRng::from_number(seed).happens(self.overbids);
        rule_of_thumb::points(hand) + if overrates { POINTS_TOO_MANY } else { 0 }
    }

    pub fn choose(self, hand: Ranks, play_state: &PlayState, seed: u64) -> Move {
        let mut rng = SeededRng::from_number(seed);
        let mut plays = easy::legal_plays(hand, play_state);
        if let Some(&last) = plays.iter().find(|play| play.cards == hand) {
            return Some(last);
        }
        if play_state.table.is_none() && rng.happens(self.misses_combinations) {
            plays.retain(|&play| is_of_one_rank(play) || play.is_explosive());
        }
        let spares_partner = play_state.follows_partner() && !rng.happens(self.forgets_partner);
        if !spares_partner && rng.happens(self.spends_high_cards) {
            let highest = |play: &Play| (!play.is_explosive(), play.rank(), play.cards.len());
            return plays.into_iter().max_by_key(highest);
        }
        easy::choose_among(plays, hand, play_state, spares_partner)
    }
}

fn is_of_one_rank(play: Play) -> bool {
    matches!(play.kind, PlayKind::Solo | PlayKind::Pair | PlayKind::Trio)
}
