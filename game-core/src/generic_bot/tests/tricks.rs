//! A tiny game with secrets, for any number of seats.
//!
//! Cards numbered from 0 are dealt evenly. The seats each play one in turn, and the highest takes
//! the trick and leads the next. Whoever takes the most tricks wins.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{Rules, SeatKnowledge};
use crate::generic_bot::GenericBot;
use crate::seed::SeededRng;
use crate::{EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

const HAND_SIZE: usize = 5;
const NOT_IN_HAND: Refusal = Refusal::new("not_in_hand", "that card is not in your hand");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card(pub usize);

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Card {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.parse().map(Self).map_err(|_| NOT_IN_HAND)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tricks<const SEATS: usize> {
    /// Each is sorted.
    pub hands: [Vec<Card>; SEATS],
    pub played: Vec<(Seat, Card)>,
    pub turn: Seat,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    hand: Vec<Card>,
    played: Vec<(Seat, Card)>,
}

impl<const SEATS: usize> Tricks<SEATS> {
    fn trick_winners(&self) -> impl Iterator<Item = Seat> {
        let winner = |trick: &[(Seat, Card)]| trick.iter().max_by_key(|play| play.1).unwrap().0;
        self.played.chunks_exact(SEATS).map(winner)
    }

    /// Fills every hand that is short from the cards that nobody has held yet.
    fn fill_hands(mut self, rng: &mut SeededRng) -> Self {
        let mut unseen: Vec<Card> = (0..SEATS * HAND_SIZE).map(Card).collect();
        unseen.retain(|card| !self.hands.iter().any(|hand| hand.contains(card)));
        unseen.retain(|card| self.played.iter().all(|play| play.1 != *card));
        rng.shuffle(&mut unseen);
        for (seat, hand) in self.hands.iter_mut().enumerate() {
            let played = self.played.iter().filter(|play| play.0 == seat).count();
            hand.extend(unseen.drain(..HAND_SIZE - played - hand.len()));
            hand.sort();
        }
        self
    }
}

impl<const SEATS: usize> Rules for Tricks<SEATS> {
    type Options = ();
    type Brought = ();
    type View = View;
    type Action = Card;
    type Effects = ();

    fn info() -> GameInfo {
        GameInfo {
            seats: SEATS,
            rules_version: 1,
            options: Vec::new(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: &[],
            shared_device: false,
            first_seat_starts: false,
        }
    }

    fn options(_choices: &Value, _rules_version: u32) -> Result<(), String> {
        Ok(())
    }

    fn allows_draw((): &()) -> bool {
        true
    }

    fn deal((): &(), seed: &Seed, _brought: Vec<()>) -> Self {
        let mut rng = SeededRng::from_seed(seed);
        let hands = std::array::from_fn(|_| Vec::new());
        Self { hands, played: Vec::new(), turn: rng.below(SEATS) }.fill_hands(&mut rng)
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn read_view(_options: &(), json: &Value) -> serde_json::Result<View> {
        View::deserialize(json)
    }

    fn view(&self, viewer: Viewer) -> View {
        let hand = match viewer {
            Viewer::Seat(seat) => self.hands[seat].clone(),
            _ => Vec::new(),
        };
        View { hand, played: self.played.clone() }
    }

    fn scores(&self) -> Vec<i64> {
        let mut tricks = vec![0; SEATS];
        self.trick_winners().for_each(|seat| tricks[seat] += 1);
        tricks
    }

    fn outcome(&self) -> Option<Outcome> {
        self.hands.iter().all(Vec::is_empty).then(|| {
            let scores = self.scores();
            let winners = (0..SEATS).filter(|&seat| Some(&scores[seat]) == scores.iter().max());
            Outcome { winners: winners.collect(), scores, reason: EndReason::Rules }
        })
    }

    fn apply(&mut self, &card: &Card) {
        self.hands[self.turn].retain(|&held| held != card);
        self.played.push((self.turn, card));
        self.turn = match self.played.len() % SEATS {
            0 => self.trick_winners().last().unwrap(),
            _ => (self.turn + 1) % SEATS,
        };
    }

    /// The seat plays on, as in a game with auto-play.
    fn forfeit(&mut self, _seat: Seat, _reason: EndReason) {}

    fn on_timeout(known: SeatKnowledge<'_, Self>, _count: u32) -> Option<Card> {
        known.view.hand.first().copied()
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Card> {
        known.view.hand.clone()
    }

    fn check(known: SeatKnowledge<'_, Self>, card: &Card) -> Result<(), Refusal> {
        if known.view.hand.contains(card) { Ok(()) } else { Err(NOT_IN_HAND) }
    }
}

impl<const SEATS: usize> GenericBot for Tricks<SEATS> {
    fn sample_state(known: SeatKnowledge<'_, Self>, mover: Seat, rng: &mut SeededRng) -> Self {
        let mut hands = std::array::from_fn(|_| Vec::new());
        hands[known.seat] = known.view.hand.clone();
        Self { hands, played: known.view.played.clone(), turn: mover }.fill_hands(rng)
    }
}
