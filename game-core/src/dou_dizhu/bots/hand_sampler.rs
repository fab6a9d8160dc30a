//! Sampling the other hands, so that they fit the plays and the bids.

use super::belief::Belief;
use super::easy;
use super::features::InformationSet;
use super::networks::Networks;
use super::position::Position;
use super::rule_of_thumb::{self, chance_of_yes};
use crate::dou_dizhu::action::Question;
use crate::dou_dizhu::bidding::BidLimit;
use crate::dou_dizhu::play_state::{HAND_SIZE, LANDLORD};
use crate::dou_dizhu::public_state::{PublicState, SEATS};
use crate::dou_dizhu::ranks::{Rank, Ranks};
use crate::seed::SeededRng;
use crate::{Effort, Seat};

/// The chance of a hand being kept, for each point by which its seat's bidding is out of line with
/// it. People bid in many ways, so no hand is ruled out.
const CHANCE_OF_ODD_BID: f64 = 0.55;
/// A seat's calls, robs and doubles together never make a hand less likely than this. Sampling
/// would take too long otherwise.
const CHANCE_OF_ODD_ANSWERS: f64 = 0.03;

pub struct HandSampler<'a> {
    belief: Belief<'a>,
    public: &'a PublicState,
    rng: SeededRng,
}

impl<'a> HandSampler<'a> {
    pub fn new(
        networks: &Networks,
        info_set: &'a InformationSet<'a>,
        public: &'a PublicState,
        effort: &Effort<'_>,
    ) -> Self {
        let belief = Belief::with_maths(info_set, &networks.hand_log_odds(info_set), effort.maths);
        Self { belief, public, rng: SeededRng::from_number(effort.seed) }
    }

    pub fn deal(&mut self) -> Position {
        let public = self.public;
        loop {
            let position = self.belief.sample(|| self.rng.fraction());
            let as_dealt = |seat: Seat| {
                let role = public.role_of(seat);
                let held = position.hands[role] + position.play_state.players[role].played;
                if role == LANDLORD { held - public.kitty } else { held }
            };
            if self.rng.fraction() < plausibility(public, as_dealt) {
                return position;
            }
        }
    }
}

/// Samples deals before the first play, by a fair shuffle of what the seat to act has not seen.
pub struct Dealer<'a> {
    public: &'a PublicState,
    /// Without the kitty.
    own: Ranks,
    unseen: Vec<Rank>,
}

impl<'a> Dealer<'a> {
    pub fn new(hand: Ranks, public: &'a PublicState) -> Self {
        let own = if public.landlord() == Some(public.turn) { hand - public.kitty } else { hand };
        Self { public, own, unseen: (Ranks::DECK - own - public.kitty).cards().collect() }
    }

    /// Each seat's hand as it was dealt, and the kitty.
    pub fn deal(&mut self, rng: &mut SeededRng) -> ([Ranks; SEATS], Ranks) {
        rng.shuffle(&mut self.unseen);
        let mut piles = self.unseen.chunks(HAND_SIZE).map(|pile| pile.iter().copied().collect());
        let mut pile = || piles.next().unwrap_or(self.public.kitty);
        let hand = |seat| if seat == self.public.turn { self.own } else { pile() };
        (std::array::from_fn(hand), pile())
    }
}

/// How well the hands that the other seats were dealt fit what they have said, from 0 to 1.
pub fn plausibility(public: &PublicState, as_dealt: impl Fn(Seat) -> Ranks) -> f64 {
    let others = || (0..SEATS).filter(|&seat| seat != public.turn);
    let points_off = |seat: Seat| {
        let worth = easy::bid(as_dealt(seat));
        let BidLimit { at_least, at_most } = public.bidding.bid_limits[seat];
        at_least.saturating_sub(worth) + at_most.map_or(0, |most| worth.saturating_sub(most))
    };
    let of_bids = CHANCE_OF_ODD_BID.powi(others().map(points_off).sum::<u8>().into());
    of_bids * others().map(|seat| chance_of_answers(public, seat, as_dealt(seat))).product::<f64>()
}

fn chance_of_answers(public: &PublicState, seat: Seat, as_dealt: Ranks) -> f64 {
    let bidding = &public.bidding;
    let chance_of = |question| {
        let is_yes = bidding.answer(seat, question)?;
        let has_kitty = question == Question::Double && seat == bidding.bidder;
        let hand = if has_kitty { as_dealt + public.kitty } else { as_dealt };
        let of_yes = chance_of_yes(rule_of_thumb::points(hand), bidding, seat, question);
        Some(if is_yes { of_yes } else { 1.0 - of_yes })
    };
    Question::ALL.into_iter().filter_map(chance_of).product::<f64>().max(CHANCE_OF_ODD_ANSWERS)
}
