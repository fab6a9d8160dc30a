//! Actions, and their text.

use std::collections::BinaryHeap;
use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::card::{Card, NamedCard, first_repeat, ranks_of};
use super::play::Play;
use super::play_state::Move;
use super::ranks::Ranks;
use crate::Refusal;

pub const HIGHEST_BID: u8 = 3;
pub const NOT_IN_HAND: Refusal =
    Refusal::new("not_in_hand", "those cards are not all in your hand");
const UNREADABLE: Refusal = Refusal::new(
    "unreadable",
    "an action is pass, bid:1 to bid:3, call, rob, double, or a play such as play:33344",
);

/// Something that a seat is asked whether it does. Its action says yes, and a pass says no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Call,
    Rob,
    Double,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::Call, Self::Rob, Self::Double];

    fn name(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Rob => "rob",
            Self::Double => "double",
        }
    }

    pub fn answered(self, is_yes: bool) -> Action {
        if is_yes { Action::Yes(self) } else { Action::Pass }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Pass,
    Bid(u8),
    Yes(Question),
    /// The ranks, and those of the cards that were named with their suits.
    Play(Ranks, Vec<Card>),
}

impl Action {
    /// The play that it makes, if its cards make one.
    pub fn play(&self) -> Option<Play> {
        match self {
            Self::Play(cards, _) => Play::of(*cards),
            _ => None,
        }
    }

    /// The text that keeps the suits, so that replaying it takes the same cards from the hand.
    pub fn exact(&self) -> String {
        let Self::Play(ranks, suited) = self else {
            return self.to_string();
        };
        let plain = (*ranks - ranks_of(suited)).cards();
        let plain = plain.map(|rank| NamedCard { rank, exactly: None });
        let suited =
            suited.iter().map(|&card| NamedCard { rank: card.rank(), exactly: Some(card) });
        let named = plain.chain(suited).collect::<BinaryHeap<NamedCard>>().into_sorted_vec();
        named.iter().fold("play:".to_owned(), |text, card| text + &card.to_string())
    }

    fn read_play(text: &str) -> Result<Self, Refusal> {
        let named =
            NamedCard::read_all(text).filter(|cards| !cards.is_empty()).ok_or(UNREADABLE)?;
        let mut ranks = Ranks::NONE;
        for card in &named {
            ranks = ranks + Ranks::one(card.rank);
            if !Ranks::DECK.contains(ranks) {
                return Err(NOT_IN_HAND);
            }
        }
        let suited: Vec<Card> = named.iter().filter_map(|card| card.exactly).collect();
        first_repeat(&suited).map_or(Ok(Self::Play(ranks, suited)), |_| Err(NOT_IN_HAND))
    }
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        next.map_or(Self::Pass, |play| Self::Play(play.cards, Vec::new()))
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim().to_ascii_lowercase();
        match text.split_once(':').map(|(verb, rest)| (verb.trim(), rest.trim())) {
            None if text == "pass" => Ok(Self::Pass),
            None => {
                let question = Question::ALL.into_iter().find(|it| it.name() == text);
                question.map(Self::Yes).ok_or(UNREADABLE)
            }
            Some(("bid", "1")) => Ok(Self::Bid(1)),
            Some(("bid", "2")) => Ok(Self::Bid(2)),
            Some(("bid", "3")) => Ok(Self::Bid(3)),
            Some(("play", cards)) => Self::read_play(cards),
            _ => Err(UNREADABLE),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Bid(bid) => write!(f, "bid:{bid}"),
            Self::Yes(question) => f.write_str(question.name()),
            Self::Play(ranks, _) => write!(f, "play:{ranks}"),
        }
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
