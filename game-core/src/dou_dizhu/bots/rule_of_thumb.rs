//! Calling, robbing and doubling by counting a hand's high cards and bombs, as people do.
//!
//! The weaker bots answer by it, and the stronger ones expect others to answer roughly so.

use crate::Seat;
use crate::dou_dizhu::action::Question;
use crate::dou_dizhu::bidding::Bidding;
use crate::dou_dizhu::ranks::{Ranks, TWO};

/// For each ace, two, black joker and red joker.
const HIGH_CARD_POINTS: [i32; 4] = [1, 2, 3, 4];
const BOMB_POINTS: i32 = 5;
/// On top of what its jokers count.
const ROCKET_POINTS: i32 = 2;
/// People judge a hand in many ways, so no answer is less likely than this.
const LEAST_CHANCE: f64 = 0.06;
/// How much likelier each point makes a yes.
const CHANCE_PER_POINT: f64 = 0.15;

pub fn points(hand: Ranks) -> i32 {
    let high_cards =
        (TWO - 1..).zip(HIGH_CARD_POINTS).map(|(rank, it)| it * hand.count(rank) as i32);
    let rocket = if hand.contains(Ranks::JOKERS) { ROCKET_POINTS } else { 0 };
    high_cards.sum::<i32>() + BOMB_POINTS * hand.at_least(4).len() as i32 + rocket
}

/// The points from which `seat` says yes. A landlord that may double counts its kitty too. Each
/// is about where the bots that sample deals say yes half the time.
fn points_needed(bidding: &Bidding, seat: Seat, question: Question) -> i32 {
    match question {
        Question::Call => 8,
        Question::Rob => 9,
        Question::Double if seat == bidding.bidder => 10,
        Question::Double => 9,
    }
}

pub fn says_yes(points: i32, bidding: &Bidding, seat: Seat, question: Question) -> bool {
    points >= points_needed(bidding, seat, question)
}

/// How likely someone who answers roughly by this rule is to say yes.
pub fn chance_of_yes(points: i32, bidding: &Bidding, seat: Seat, question: Question) -> f64 {
    let spare = f64::from(points - points_needed(bidding, seat, question)) + 0.5;
    (0.5 + CHANCE_PER_POINT * spare).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}
