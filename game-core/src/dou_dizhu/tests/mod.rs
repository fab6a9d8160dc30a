mod bots;
mod plays;
mod questions;
mod rules;
mod views;

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::action::{Action, Question};
use super::card::{self, Card, ranks_of};
use super::options::{BiddingRule, Options};
use super::play::{Play, PlayKind};
use super::play_state::HAND_SIZE;
use super::public_state::{PublicState, SEATS};
use super::ranks::Ranks;
use super::view::LAST_DEAL;
use super::{DouDizhu, move_generation};
use crate::game::Rules;
use crate::seed::SeededRng;
use crate::suite::Fixtures;
use crate::{Effort, GameId, Level, Outcome, Seat, Seed, Setup, Sight, Viewer};

static ALL_PLAYS: LazyLock<Vec<Play>> = LazyLock::new(|| plays_of(Ranks::DECK, None));

fn plays_of(hand: Ranks, to_beat: Option<Play>) -> Vec<Play> {
    let mut plays = Vec::new();
    move_generation::plays(hand, to_beat, &mut |play| plays.push(play));
    plays
}

fn ranks(text: &str) -> Ranks {
    card::NamedCard::read_all(text).unwrap().iter().map(|card| card.rank).collect()
}

fn play(text: &str) -> Play {
    Play::of(ranks(text)).unwrap_or_else(|| panic!("{text} is no play"))
}

fn setup() -> Setup {
    Setup::new(GameId::DouDizhu, &Value::Null).unwrap()
}

fn seeded(number: u8) -> DouDizhu {
    DouDizhu::dealt(Options::default(), &Seed::from_bytes([number; 32]), 1)
}

/// Seat 0 is to bid. Hands that are named short are filled up with the lowest cards left.
fn dealt(hands: [&str; SEATS], kitty: &str) -> DouDizhu {
    let mut deck = Card::deck();
    let mut draw = |text: &str| -> Vec<Card> {
        let mut one = |rank| deck.remove(deck.iter().position(|it| it.rank() == rank).unwrap());
        ranks(text).cards().map(&mut one).collect()
    };
    let (kitty, mut hands) = (draw(kitty), hands.map(draw));
    for hand in &mut hands {
        hand.extend(deck.drain(..HAND_SIZE - hand.len()));
    }
    DouDizhu { hands, kitty, public: PublicState::new(Options::default(), 0), ..seeded(0) }
}

impl DouDizhu {
    fn json(&self, seat: Seat) -> Value {
        json!(self.view(Viewer::Seat(seat)))
    }

    /// What the seat to act knows, by way of JSON.
    fn sight(&self) -> Sight {
        let bidding = if self.options.bidding == BiddingRule::Rob { "rob" } else { "points" };
        let options = json!({"bidding": bidding, "doubling": self.options.doubling});
        let setup = Setup::new(GameId::DouDizhu, &options).unwrap();
        setup.sight(self.turn(), &self.json(self.turn())).unwrap()
    }

    /// Plays actions that are set apart by spaces. Bare ranks are a play, and `-` is a pass.
    fn then(mut self, actions: &str) -> Self {
        for action in actions.split_whitespace() {
            let action = match action {
                "-" => "pass".to_owned(),
                _ if action.starts_with(char::is_lowercase) => action.to_owned(),
                _ => format!("play:{action}"),
            };
            assert_eq!(self.sight().check(&action), Ok(()), "{action}");
            self.apply(&action.parse().unwrap());
        }
        self
    }

    fn refusal(&self, action: &str) -> &'static str {
        self.sight().check(action).unwrap_err().reason
    }
}

impl Fixtures for DouDizhu {
    fn redraw_secrets(&self, viewer: Viewer, rng: &mut SeededRng) -> Self {
        let mut game = self.clone();
        let is_kitty_shown = game.public.landlord().is_some();
        let shown = if is_kitty_shown { game.kitty.clone() } else { Vec::new() };
        let others =
            game.hands.iter_mut().enumerate().filter(|(it, _)| viewer != Viewer::Seat(*it));
        let places = others.flat_map(|(_, hand)| hand).chain(&mut game.kitty);
        let mut places: Vec<&mut Card> = places.filter(|card| !shown.contains(card)).collect();
        let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
        rng.shuffle(&mut cards);
        places.iter_mut().zip(cards).for_each(|(place, card)| **place = card);
        game
    }

    /// Every bid, every play of up to three cards, every bomb, and a few of each other kind.
    fn actions_to_try() -> Vec<Action> {
        let is_common = |play: &Play| play.cards.len() <= 3 || play.is_explosive();
        let plays =
            ALL_PLAYS.iter().enumerate().filter(|(at, play)| is_common(play) || at % 97 == 0);
        let others = [Action::Pass, Action::Bid(1), Action::Bid(2), Action::Bid(3)];
        plays
            .map(|(_, &play)| Some(play).into())
            .chain(others)
            .chain(Question::ALL.map(Action::Yes))
            .collect()
    }
}
