//! Sampling the other hands, so that they fit the plays and the bids.

use super::belief::Belief;
use super::easy;
use super::features::InformationSet;
use super::networks::Networks;
use super::position::Position;
use crate::dou_dizhu::play_state::LANDLORD;
use crate::dou_dizhu::public_state::{Bidding, PublicState, SEATS};
use crate::dou_dizhu::ranks::Ranks;
use crate::seed::SeededRng;
use crate::{Effort, Seat};

/// The chance of a hand being kept, for each point by which its seat's bidding is out of line with
/// it. People bid in many ways, so no hand is ruled out.
const CHANCE_OF_ODD_BID: f64 = 0.55;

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
            if self.rng.fraction() < plausibility(&public.bidding, public.turn, as_dealt) {
                return position;
            }
        }
    }
}

/// How well the hands that the seats besides `own` were dealt fit their bidding, from 0 to 1.
pub fn plausibility(bidding: &Bidding, own: Seat, as_dealt: impl Fn(Seat) -> Ranks) -> f64 {
    let points_off = |seat: Seat| {
        let (worth, (least, most)) = (easy::bid(as_dealt(seat)), bidding.claims[seat]);
        least.saturating_sub(worth) + most.map_or(0, |most| worth.saturating_sub(most))
    };
    let points_off: u8 = (0..SEATS).filter(|&seat| seat != own).map(points_off).sum();
    CHANCE_OF_ODD_BID.powi(points_off.into())
}
