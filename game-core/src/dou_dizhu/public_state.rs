//! The rules of a deal, as far as they follow from what everyone has seen.

use super::action::{Action, HIGHEST_BID};
use super::move_generation::list_moves;
use super::play::Play;
use super::play_state::{HAND_SIZE, LANDLORD, Move, PlayState, ROLES, Role, are_allies};
use super::ranks::Ranks;
use crate::{Refusal, Seat, short_sort};

pub const SEATS: usize = ROLES;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bidding {
    /// The top bid, or 0, and whose it is.
    pub bid: u8,
    pub bidder: Seat,
    pub passes_in_a_row: usize,
    /// What each seat's words say of the most that it would bid: at least, and at most.
    pub claims: [(u8, Option<u8>); SEATS],
}

impl PublicState {
    pub fn new(first: Seat) -> Self {
        Self { turn: first, bidding: Bidding::default(), play_state: None, kitty: Ranks::NONE }
    }

    /// A deal for a stake of 1 whose landlord was appointed, as in tests of bots.
    pub fn without_bidding(landlord: Seat, kitty: Ranks) -> Self {
        let bidding = Bidding { bid: 1, bidder: landlord, ..Bidding::default() };
        Self { turn: landlord, bidding, play_state: Some(PlayState::new(kitty)), kitty }
    }

    pub fn landlord(&self) -> Option<Seat> {
        self.play_state.map(|_| self.bidding.bidder)
    }

    /// The role that `seat` has, or would have if the top bid stood.
    pub fn role_of(&self, seat: Seat) -> Role {
        (seat + SEATS - self.bidding.bidder) % SEATS
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        self.play_state.map_or(HAND_SIZE, |play_state| play_state.cards_left(self.role_of(seat)))
    }

    pub fn nobody_bid(&self) -> bool {
        self.bidding.passes_in_a_row == SEATS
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
        let stakes = if role == LANDLORD { 2 } else { 1 };
        let points = stakes * (self.multiplier() << u32::from(self.is_spring()));
        self.winner().map_or(0, |winner| if are_allies(role, winner) { points } else { -points })
    }

    /// What the seat to act may do with `hand`, weakest first.
    pub fn legal(&self, hand: Ranks) -> Vec<Action> {
        let Some(play_state) = &self.play_state else {
            let bids = (self.bidding.bid + 1..=HIGHEST_BID).map(Action::Bid);
            return std::iter::once(Action::Pass).chain(bids).collect();
        };
        let mut moves: Vec<Move> = Vec::new();
        list_moves(hand, play_state, &mut moves);
        short_sort::sort(&mut moves);
        moves.into_iter().map(Action::from).collect()
    }

    /// Accepts what the seat to act may do, provided that it has the cards.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let refuse = |reason, detail| Err(Refusal::new(reason, detail));
        match (action, self.play_state.as_ref().map(PlayState::to_beat)) {
            _ if self.is_over() => Err(Refusal::GAME_OVER),
            (Action::Play(..), None) => refuse("bidding", "the bidding is not over yet"),
            (&Action::Bid(bid), None) if bid <= self.bidding.bid => {
                refuse("bid_too_low", "a bid must be higher than the last")
            }
            (Action::Bid(_), Some(_)) => refuse("bidding_over", "the bidding is over"),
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
        let seat = self.turn;
        self.turn = (seat + 1) % SEATS;
        if let Some(play_state) = &mut self.play_state {
            return play_state.advance(action.play());
        }
        let bidding = &mut self.bidding;
        if let &Action::Bid(bid) = action {
            (bidding.bid, bidding.bidder, bidding.passes_in_a_row) = (bid, seat, 0);
            bidding.claims[seat] = (bid, None);
        } else {
            bidding.passes_in_a_row += 1;
            bidding.claims[seat].1.get_or_insert(bidding.bid);
        }
        if bidding.bid == HIGHEST_BID || (bidding.bid > 0 && bidding.passes_in_a_row == SEATS - 1) {
            self.turn = bidding.bidder;
            (self.play_state, self.kitty) = (Some(PlayState::new(kitty)), kitty);
        }
    }
}
