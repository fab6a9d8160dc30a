//! Reading a view from outside, and refusing one that no deal could give.

use serde::Deserialize;
use serde_json::Value;

use super::action::Action;
use super::card::{Card, first_repeat, ranks_of};
use super::options::Options;
use super::play_state::KITTY_SIZE;
use super::public_state::{PublicState, SEATS};
use super::ranks::Ranks;
use super::view::{HistoryEntry, LAST_DEAL, View, VisibleCards};
use crate::Seat;

pub fn read(json: &Value, options: Options) -> serde_json::Result<View> {
    UncheckedView::deserialize(json)?.checked(options).map_err(serde::de::Error::custom)
}

#[derive(Deserialize)]
struct UncheckedView {
    hand: Option<Vec<Card>>,
    counts: [usize; SEATS],
    landlord: Option<Seat>,
    kitty: Option<Vec<Card>>,
    history: Vec<UncheckedStep>,
    deal: Option<u8>,
    hands: Option<[Vec<Card>; SEATS]>,
    #[serde(default)]
    open: bool,
}

#[derive(Deserialize)]
struct UncheckedStep {
    seat: Seat,
    action: String,
    cards: Option<Vec<Card>>,
}

impl UncheckedView {
    fn checked(self, options: Options) -> Result<View, String> {
        self.check_parts()?;
        let (public, history) = self.replay(options)?;
        let Self { hand, counts, landlord, kitty, deal, hands, open, .. } = self;
        if landlord != public.landlord() {
            return Err("the landlord is not the one that the bidding made".into());
        }
        let left: [usize; SEATS] = std::array::from_fn(|seat| public.cards_left(seat));
        if counts != left {
            return Err(format!("the history leaves counts of {left:?}"));
        }
        let shown = VisibleCards { hand, kitty, hands, open };
        Ok(View::new(public, history, deal.unwrap_or(1), shown))
    }

    fn check_parts(&self) -> Result<(), String> {
        let seats = self.history.iter().map(|step| step.seat).chain(self.landlord);
        if let Some(seat) = seats.max().filter(|&seat| seat >= SEATS) {
            return Err(format!("there is no seat {seat}"));
        }
        if let Some(card) = self.hand.iter().chain(&self.kitty).find_map(|it| first_repeat(it)) {
            return Err(format!("{card} is there twice"));
        }
        if self.deal.is_some_and(|deal| !(1..=LAST_DEAL).contains(&deal)) {
            return Err(format!("the deal is 1 to {LAST_DEAL}"));
        }
        match (&self.kitty, self.landlord) {
            (Some(kitty), _) if kitty.len() != KITTY_SIZE => Err("the kitty has 3 cards".into()),
            (None, Some(_)) => Err("the kitty is shown once there is a landlord".into()),
            (Some(_), None) if self.hands.is_none() => Err("the kitty is still face down".into()),
            _ => Ok(()),
        }
    }

    fn replay(&self, options: Options) -> Result<(PublicState, Vec<HistoryEntry>), String> {
        let kitty = ranks_of(self.kitty.as_deref().unwrap_or_default());
        let first = self.history.first();
        let is_play = |step: &UncheckedStep| matches!(step.action.parse(), Ok(Action::Play(..)));
        let mut public = match self.landlord.filter(|_| first.is_none_or(is_play)) {
            Some(landlord) => PublicState::without_bidding(landlord, kitty),
            None => PublicState::new(options, first.map_or(0, |step| step.seat)),
        };
        let (mut history, mut unplayed) = (Vec::new(), Ranks::DECK);
        for UncheckedStep { seat, action: text, cards } in &self.history {
            let wrong = |why: &str| format!("{text:?} by seat {seat} in the history: {why}");
            let action = text.parse().and_then(|action| public.check(&action).map(|()| action));
            let action: Action = action.map_err(|refusal| wrong(refusal.detail))?;
            let played = action.play().map_or(Ranks::NONE, |play| play.cards);
            if *seat != public.turn {
                return Err(wrong(&format!("it was seat {}'s turn", public.turn)));
            }
            if !unplayed.contains(played) || played.len() > public.cards_left(*seat) {
                return Err(wrong("it cannot have had those cards"));
            }
            unplayed = unplayed - played;
            history.push(HistoryEntry::new(&public, &action, cards.clone()));
            public.advance(&action, kitty);
        }
        Ok((public, history))
    }
}
