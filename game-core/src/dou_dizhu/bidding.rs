//! All that is said before the first play: the bids or calls that find the landlord, and the doubles.

use super::action::{Action, HIGHEST_BID, Question};
use super::options::{BiddingRule, Options};
use super::play_state::ROLES;
use crate::{Refusal, Seat};

pub const SEATS: usize = ROLES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The seats bid points.
    Bids,
    /// The seat to act says yes or passes.
    Asks(Question),
    /// All three have passed.
    NobodyBid,
    Play,
}

/// What a seat's bids and passes say of the most points that it would bid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BidLimit {
    pub at_least: u8,
    pub at_most: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bidding {
    pub phase: Phase,
    pub has_doubling: bool,
    /// The top bid, or what calling and robbing have made the stake. It is 0 while there is none.
    pub bid: u8,
    /// The landlord, if that stands.
    pub bidder: Seat,
    pub passes_in_a_row: usize,
    pub bid_limits: [BidLimit; SEATS],
    /// By seat and [`Question`]. No seat is asked the same twice.
    answers: [[Option<bool>; Question::ALL.len()]; SEATS],
}

impl Bidding {
    pub fn new(options: Options) -> Self {
        Self {
            phase: match options.bidding {
                BiddingRule::Points => Phase::Bids,
                BiddingRule::Rob => Phase::Asks(Question::Call),
            },
            has_doubling: options.doubling,
            bid: 0,
            bidder: 0,
            passes_in_a_row: 0,
            bid_limits: Default::default(),
            answers: Default::default(),
        }
    }

    /// For a stake of 1, with nothing said.
    pub fn with_landlord(landlord: Seat) -> Self {
        Self { phase: Phase::Play, bid: 1, bidder: landlord, ..Self::new(Options::default()) }
    }

    pub fn landlord(&self) -> Option<Seat> {
        matches!(self.phase, Phase::Asks(Question::Double) | Phase::Play).then_some(self.bidder)
    }

    pub fn question(&self) -> Option<Question> {
        if let Phase::Asks(question) = self.phase { Some(question) } else { None }
    }

    /// `None` if the seat has not been asked.
    pub fn answer(&self, seat: Seat, question: Question) -> Option<bool> {
        self.answers[seat][question as usize]
    }

    pub fn has_doubled(&self, seat: Seat) -> bool {
        self.answer(seat, Question::Double) == Some(true)
    }

    /// How many stakes pass between the landlord and `peasant`.
    pub fn stakes_of(&self, peasant: Seat) -> i64 {
        [peasant, self.bidder].map(|seat| 1 + i64::from(self.has_doubled(seat))).iter().product()
    }

    /// What the seat to act may say, weakest first.
    pub fn legal(&self) -> Vec<Action> {
        let others = match self.phase {
            Phase::Asks(question) => vec![Action::Yes(question)],
            _ => (self.bid + 1..=HIGHEST_BID).map(Action::Bid).collect(),
        };
        [vec![Action::Pass], others].concat()
    }

    /// Accepts what the seat to act may say, before the first play.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let refuse = |reason, detail| Err(Refusal::new(reason, detail));
        match (action, self.phase) {
            (Action::Pass, _) => Ok(()),
            (&Action::Bid(bid), Phase::Bids) if bid > self.bid => Ok(()),
            (&Action::Yes(answered), Phase::Asks(asked)) if answered == asked => Ok(()),
            (Action::Bid(_), Phase::Bids) => {
                refuse("bid_too_low", "a bid must be higher than the last")
            }
            (_, Phase::Asks(Question::Double)) => refuse("doubling", "double or pass"),
            (Action::Play(..), _) => refuse("bidding", "the bidding is not over yet"),
            (_, Phase::Asks(Question::Call)) => refuse("not_asked", "call or pass"),
            (_, Phase::Asks(Question::Rob)) => refuse("not_asked", "rob or pass"),
            _ => refuse("not_asked", "bid points or pass"),
        }
    }

    /// Takes an action that passed [`Bidding::check`], and gives the seat that acts next.
    pub fn advance(&mut self, seat: Seat, action: &Action) -> Seat {
        let is_pass = *action == Action::Pass;
        self.passes_in_a_row = if is_pass { self.passes_in_a_row + 1 } else { 0 };
        let Phase::Asks(question) = self.phase else {
            return self.after_bid(seat, action);
        };
        self.answers[seat][question as usize] = Some(!is_pass);
        match question {
            Question::Call if is_pass => self.after_pass_with_no_bid(seat),
            Question::Call | Question::Rob => {
                if !is_pass {
                    (self.bid, self.bidder) = ((2 * self.bid).max(1), seat);
                }
                self.ask_next_robber(seat)
            }
            Question::Double if seat == self.bidder => self.begin_play(),
            Question::Double => next(seat),
        }
    }

    fn after_bid(&mut self, seat: Seat, action: &Action) -> Seat {
        if let &Action::Bid(bid) = action {
            (self.bid, self.bidder) = (bid, seat);
            self.bid_limits[seat] = BidLimit { at_least: bid, at_most: None };
        } else {
            self.bid_limits[seat].at_most.get_or_insert(self.bid);
        }
        match self.bid {
            0 => self.after_pass_with_no_bid(seat),
            bid if bid == HIGHEST_BID || self.passes_in_a_row == SEATS - 1 => {
                self.make_bidder_landlord()
            }
            _ => next(seat),
        }
    }

    fn after_pass_with_no_bid(&mut self, seat: Seat) -> Seat {
        if self.passes_in_a_row == SEATS {
            self.phase = Phase::NobodyBid;
        }
        next(seat)
    }

    /// Those who have not passed get one chance. The caller comes last, and only if it was robbed.
    fn ask_next_robber(&mut self, latest: Seat) -> Seat {
        let may_rob = |&seat: &Seat| {
            let has_passed = self.answer(seat, Question::Call) == Some(false);
            !has_passed && self.answer(seat, Question::Rob).is_none() && seat != self.bidder
        };
        let Some(robber) = [next(latest), next(next(latest))].into_iter().find(may_rob) else {
            return self.make_bidder_landlord();
        };
        self.phase = Phase::Asks(Question::Rob);
        robber
    }

    fn make_bidder_landlord(&mut self) -> Seat {
        if !self.has_doubling {
            return self.begin_play();
        }
        self.phase = Phase::Asks(Question::Double);
        next(self.bidder)
    }

    fn begin_play(&mut self) -> Seat {
        self.phase = Phase::Play;
        self.bidder
    }
}

pub fn next(seat: Seat) -> Seat {
    (seat + 1) % SEATS
}
