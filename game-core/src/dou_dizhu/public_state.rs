//! The rules of a deal, as far as they follow from what everyone has seen.

use super::action::Action;
pub use super::bidding::SEATS;
use super::bidding::{self, Bidding, Phase};
use super::move_generation::sorted_moves;
use super::options::Options;
use super::play::Play;
use super::play_state::{HAND_SIZE, LANDLORD, PlayState, Role, are_allies};
use super::ranks::Ranks;
use crate::{Refusal, Seat};

/// What everyone knows of one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicState {
    pub turn: Seat,
    pub bidding: Bidding,
    /// `None` until there is a landlord.
    pub play_state: Option<PlayState>,
    /// Empty until there is a landlord.
    pub kitty: Ranks,
}

impl PublicState {
    pub fn new(options: Options, first: Seat) -> Self {
        Self { turn: first, bidding: Bidding::new(options), play_state: None, kitty: Ranks::NONE }
    }

    /// A deal for a stake of 1 whose landlord was appointed, as in tests of bots.
    pub fn without_bidding(landlord: Seat, kitty: Ranks) -> Self {
        let bidding = Bidding::with_landlord(landlord);
        Self { turn: landlord, bidding, play_state: Some(PlayState::new(kitty)), kitty }
    }

    pub fn landlord(&self) -> Option<Seat> {
        self.bidding.landlord()
    }

    /// The play, once the doubles are over too.
    pub fn in_play(&self) -> Option<&PlayState> {
        self.play_state.as_ref().filter(|_| self.bidding.phase == Phase::Play)
    }

    /// The role that `seat` has, or would have if the top bid stood.
    pub fn role_of(&self, seat: Seat) -> Role {
        (seat + SEATS - self.bidding.bidder) % SEATS
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        self.play_state.map_or(HAND_SIZE, |play_state| play_state.cards_left(self.role_of(seat)))
    }

    pub fn nobody_bid(&self) -> bool {
        self.bidding.phase == Phase::NobodyBid
    }

    fn winner(&self) -> Option<Role> {
        self.play_state?.winner()
    }

    pub fn is_over(&self) -> bool {
        self.nobody_bid() || self.winner().is_some()
    }

    pub fn bombs_played(&self) -> u32 {
        self.play_state.map_or(0, |play_state| play_state.bombs_played)
    }

    pub fn multiplier(&self) -> i64 {
        i64::from(self.bidding.bid) << self.bombs_played()
    }

    pub fn is_spring(&self) -> bool {
        self.play_state.zip(self.winner()).is_some_and(|(play, winner)| play.is_spring_for(winner))
    }

    /// 0 until a hand is empty.
    pub fn score(&self, seat: Seat) -> i64 {
        let role = self.role_of(seat);
        let stakes = match role {
            LANDLORD => (1..SEATS).map(|step| self.bidding.stakes_of((seat + step) % SEATS)).sum(),
            _ => self.bidding.stakes_of(seat),
        };
        let points = stakes * (self.multiplier() << u32::from(self.is_spring()));
        self.winner().map_or(0, |winner| if are_allies(role, winner) { points } else { -points })
    }

    /// What the seat to act may do with `hand`, weakest first.
    pub fn legal(&self, hand: Ranks) -> Vec<Action> {
        let Some(play_state) = self.in_play() else {
            return self.bidding.legal();
        };
        sorted_moves(hand, play_state).into_iter().map(Action::from).collect()
    }

    /// Accepts what the seat to act may do, provided that it has the cards.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let refuse = |reason, detail| Err(Refusal::new(reason, detail));
        match (action, self.in_play().map(PlayState::to_beat)) {
            _ if self.is_over() => Err(Refusal::GAME_OVER),
            (_, None) => self.bidding.check(action),
            (Action::Bid(_) | Action::Yes(_), _) => refuse("bidding_over", "the bidding is over"),
            (Action::Pass, Some(None)) => refuse("must_lead", "the leader may not pass"),
            (&Action::Play(cards, _), Some(to_beat)) => match (Play::of(cards), to_beat) {
                (None, _) => refuse("not_a_play", "those cards make no play"),
                (Some(play), Some(last)) if !play.beats(last) => {
                    if play.has_shape_of(last) || play.is_explosive() {
                        refuse("too_low", "that is not higher than the last play")
                    } else {
                        refuse("wrong_shape", "follow with the same type and length, or a bomb")
                    }
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// Takes an action that passed [`PublicState::check`]. `kitty` is looked at only if it ends the
    /// bidding.
    pub fn advance(&mut self, action: &Action, kitty: Ranks) {
        if let (Phase::Play, Some(play_state)) = (self.bidding.phase, &mut self.play_state) {
            self.turn = bidding::next(self.turn);
            return play_state.advance(action.play());
        }
        self.turn = self.bidding.advance(self.turn, action);
        if self.play_state.is_none() && self.landlord().is_some() {
            (self.play_state, self.kitty) = (Some(PlayState::new(kitty)), kitty);
        }
    }
}
