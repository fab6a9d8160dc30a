//! Imagining the other hands, so that they fit the plays and the bids.

use super::belief::Belief;
use super::easy;
use super::features::Outlook;
use super::networks::Brain;
use super::position::Position;
use crate::Seat;
use crate::dou_dizhu::play_state::LANDLORD;
use crate::dou_dizhu::public_state::{Bidding, Course, SEATS};
use crate::dou_dizhu::ranks::Ranks;
use crate::seed::Dice;

/// The chance of a hand being kept, for each point by which its seat's bidding is out of line with
/// it. People bid in many ways, so no hand is ruled out.
const CHANCE_OF_ODD_BID: f64 = 0.55;

pub struct Imagination<'a> {
    belief: Belief<'a>,
    course: &'a Course,
    dice: Dice,
}

impl<'a> Imagination<'a> {
    pub fn new(brain: &Brain, outlook: &'a Outlook<'a>, course: &'a Course, seed: u64) -> Self {
        let belief = Belief::new(outlook, &brain.read(outlook));
        Self { belief, course, dice: Dice::from_number(seed) }
    }

    pub fn deal(&mut self) -> Position {
        let course = self.course;
        loop {
            let position = self.belief.imagine(|| self.dice.fraction());
            let as_dealt = |seat: Seat| {
                let role = course.role_of(seat);
                let held = position.hands[role] + position.progress.players[role].played;
                if role == LANDLORD { held - course.kitty } else { held }
            };
            if self.dice.fraction() < plausibility(&course.bidding, course.turn, as_dealt) {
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
