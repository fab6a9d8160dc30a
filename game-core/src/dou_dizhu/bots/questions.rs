//! Calling, robbing and doubling by expected points.
//!
//! In each sampled deal, the evaluator values the play with each seat that may become the landlord.
//! Both answers are then followed through all that can still be said, as the rule of thumb expects.

use super::hand_sampler::{Dealer, plausibility};
use super::networks::Networks;
use super::position::{Position, Value};
use super::rule_of_thumb::{self, chance_of_yes};
use crate::dou_dizhu::action::Question;
use crate::dou_dizhu::bidding::{Bidding, Phase, next};
use crate::dou_dizhu::play_state::{LANDLORD, after};
use crate::dou_dizhu::public_state::{PublicState, SEATS};
use crate::dou_dizhu::ranks::Ranks;
use crate::seed::SeededRng;
use crate::{Effort, Seat};

/// What the seat to act expects. The points are those of the score.
pub struct Prospects {
    pub after_pass: Value,
    pub after_yes: Value,
    pub nodes: u64,
}

impl Prospects {
    pub fn favour_yes(&self) -> bool {
        self.after_yes.points > self.after_pass.points
    }
}

pub fn prospects(
    hand: Ranks,
    public: &PublicState,
    question: Question,
    most_deals: u64,
    effort: &Effort<'_>,
) -> Prospects {
    let (own, mut dealer) = (public.turn, Dealer::new(hand, public));
    let mut rng = SeededRng::from_number(effort.seed);
    let (mut sums, mut total) = ([Value::default(); 2], 0.0);
    let (mut deals, mut nodes) = (0, 0);
    while deals == 0 || (deals < most_deals && !effort.is_spent(nodes)) {
        let (hands, kitty) = dealer.deal(&mut rng);
        let weight = plausibility(public, |seat| hands[seat]) as f32;
        let mut deal = Deal { own, hands, kitty, values: [None; SEATS], effort };
        for (sum, is_yes) in sums.iter_mut().zip([false, true]) {
            *sum = sum.plus(deal.value_of_answer(public.bidding, own, question, is_yes), weight);
        }
        (total, deals) = (total + weight, deals + 1);
        nodes += deal.values.iter().flatten().count() as u64;
    }
    let [after_pass, after_yes] = sums.map(|sum| Value::default().plus(sum, 1.0 / total));
    Prospects { after_pass, after_yes, nodes }
}

/// One sampled deal, valued for the seat `own`.
struct Deal<'a> {
    own: Seat,
    /// Without the kitty.
    hands: [Ranks; SEATS],
    kitty: Ranks,
    /// For each seat that has been tried as the landlord, its value in stakes.
    values: [Option<Value>; SEATS],
    effort: &'a Effort<'a>,
}

impl Deal<'_> {
    fn value_of_answer(
        &mut self,
        mut bidding: Bidding,
        seat: Seat,
        question: Question,
        is_yes: bool,
    ) -> Value {
        let next_seat = bidding.advance(seat, &question.answered(is_yes));
        match bidding.phase {
            Phase::Asks(question @ (Question::Call | Question::Rob)) => {
                let points = rule_of_thumb::points(self.hands[next_seat]);
                let chance = chance_of_yes(points, &bidding, next_seat, question) as f32;
                let [no, yes] =
                    [false, true].map(|it| self.value_of_answer(bidding, next_seat, question, it));
                Value::default().plus(no, 1.0 - chance).plus(yes, chance)
            }
            // A new deal favours nobody.
            _ if bidding.landlord().is_none() => Value::default(),
            _ => self.value_of_play(&bidding),
        }
    }

    fn value_of_play(&mut self, bidding: &Bidding) -> Value {
        let landlord = bidding.bidder;
        let factor = |seat| self.expected_factor(bidding, seat);
        let (role, peasants_factors) = if self.own == landlord {
            (LANDLORD, factor(next(landlord)) + factor(next(next(landlord))))
        } else {
            (after(LANDLORD), factor(self.own))
        };
        let stakes = f32::from(bidding.bid) * factor(landlord) * peasants_factors;
        let (hands, kitty, maths) = (self.hands, self.kitty, self.effort.maths);
        let value = self.values[landlord].get_or_insert_with(|| {
            Networks::trained()
                .evaluate_with(&Position::with_landlord(landlord, hands, kitty), maths)
        });
        Value { points: stakes * value.points, ..*value }.for_role(role)
    }

    /// 2 for a seat that has doubled, 1 for one that has not, and between for one that yet may.
    fn expected_factor(&self, bidding: &Bidding, seat: Seat) -> f32 {
        let chance = match bidding.answer(seat, Question::Double) {
            None if bidding.has_doubling => {
                let kitty = if seat == bidding.bidder { self.kitty } else { Ranks::NONE };
                let points = rule_of_thumb::points(self.hands[seat] + kitty);
                chance_of_yes(points, bidding, seat, Question::Double) as f32
            }
            answer => f32::from(answer == Some(true)),
        };
        1.0 + chance
    }
}
