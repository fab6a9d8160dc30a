//! The view, its JSON form, and refusing one that no deal could give.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::card::{Card, first_repeat, ranks_of, sorted};
use super::play::PlayKind;
use super::play_state::{KITTY_SIZE, LANDLORD};
use super::public_state::{PublicState, SEATS};
use super::ranks::Ranks;
use crate::Seat;
use crate::patches::Edits;

/// The last deal that is made when nobody bids.
pub const LAST_DEAL: u8 = 3;

/// One line of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HistoryEntry {
    pub seat: Seat,
    pub action: Action,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Card>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<PlayKind>,
}

impl HistoryEntry {
    pub fn new(seat: Seat, action: &Action, cards: Option<Vec<Card>>) -> Self {
        let play = action.play();
        let action = play.map_or(action.clone(), |_| play.into());
        Self { seat, action, cards, kind: play.map(|play| play.kind) }
    }
}

/// The cards that one viewer is shown.
pub struct VisibleCards {
    pub hand: Option<Vec<Card>>,
    pub kitty: Option<Vec<Card>>,
    pub hands: Option<[Vec<Card>; SEATS]>,
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedView")]
pub struct View {
    pub hand: Option<Vec<Card>>,
    counts: [usize; SEATS],
    landlord: Option<Seat>,
    pub kitty: Option<Vec<Card>>,
    pub history: Vec<HistoryEntry>,
    multiplier: i64,
    pub deal: u8,
    pub hands: Option<[Vec<Card>; SEATS]>,
    /// The deal goes on although `hands` are shown, as in a puzzle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    open: bool,
    bid: u8,
    bombs: u32,
    spring: bool,
    /// The place in `history` of the play to beat.
    to_beat: Option<usize>,
    /// Before the first action, its `turn` is no more than a guess.
    #[serde(skip)]
    pub public: PublicState,
}

impl View {
    pub fn new(
        mut public: PublicState,
        history: Vec<HistoryEntry>,
        deal: u8,
        shown: VisibleCards,
    ) -> Self {
        if history.is_empty() && public.play_state.is_none() {
            public.turn = 0;
        }
        let is_following = public.play_state.is_some_and(|play_state| play_state.table.is_some());
        Self {
            hand: shown.hand.as_deref().map(sorted),
            counts: std::array::from_fn(|seat| public.cards_left(seat)),
            landlord: public.landlord(),
            kitty: shown.kitty.as_deref().map(sorted),
            multiplier: public.multiplier(),
            deal,
            hands: shown.hands.map(|hands| hands.map(|hand| sorted(&hand))),
            open: shown.open,
            bid: public.bidding.bid,
            bombs: public.bombs_played(),
            spring: public.is_spring(),
            to_beat: history.iter().rposition(|step| step.kind.is_some()).filter(|_| is_following),
            history,
            public,
        }
    }

    pub fn edit_into(&self, after: &Self, edits: &mut Edits) {
        edits.value("hand", &self.hand, &after.hand);
        edits.value("counts", &self.counts, &after.counts);
        edits.value("landlord", &self.landlord, &after.landlord);
        edits.value("kitty", &self.kitty, &after.kitty);
        edits.list("history", &self.history, &after.history);
        edits.value("multiplier", &self.multiplier, &after.multiplier);
        edits.value("deal", &self.deal, &after.deal);
        edits.value("hands", &self.hands, &after.hands);
        edits.optional("open", self.open.then_some(true), after.open.then_some(true));
        edits.value("bid", &self.bid, &after.bid);
        edits.value("bombs", &self.bombs, &after.bombs);
        edits.value("spring", &self.spring, &after.spring);
        edits.value("to_beat", &self.to_beat, &after.to_beat);
    }

    /// The seat to act, unless nobody has acted yet.
    pub fn turn(&self) -> Option<Seat> {
        (!self.history.is_empty() || self.landlord.is_some()).then_some(self.public.turn)
    }

    /// The hand, and the deal as it would be were `seat` to act. `None` once the match is over.
    pub fn live_for(&self, seat: Seat) -> Option<(Ranks, PublicState)> {
        let mut public = self.public;
        let role = public.role_of(seat);
        public.turn = seat;
        if let Some(play_state) = &mut public.play_state {
            play_state.mover = role;
        }
        let is_live = !public.is_over() && (self.hands.is_none() || self.open);
        let hand = self.hand.as_deref().filter(|_| is_live)?;
        Some((ranks_of(hand), public))
    }

    /// Whether this can be what `seat` sees.
    pub fn check_is_of(&self, seat: Seat) -> Result<(), String> {
        let hand = ranks_of(self.hand.as_deref().ok_or("a seat's view has its hand")?);
        if hand.len() != self.counts[seat] {
            return Err(format!("seat {seat} has {} cards, not {}", self.counts[seat], hand.len()));
        }
        let Some(play_state) = self.public.play_state else {
            return Ok(());
        };
        let unplayed = play_state.unseen(Ranks::NONE);
        if !unplayed.contains(hand) {
            return Err("the hand has cards that have been played".into());
        }
        let landlords = if self.public.role_of(seat) == LANDLORD { hand } else { unplayed - hand };
        if !landlords.contains(play_state.kitty)
            || play_state.kitty.len() > play_state.cards_left(LANDLORD)
        {
            return Err(format!("the landlord must still hold {} of the kitty", play_state.kitty));
        }
        Ok(())
    }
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

impl TryFrom<UncheckedView> for View {
    type Error = String;

    fn try_from(view: UncheckedView) -> Result<Self, String> {
        view.check_parts()?;
        let (public, history) = view.replay()?;
        let UncheckedView { hand, counts, landlord, kitty, deal, hands, open, .. } = view;
        let view = Self::new(
            public,
            history,
            deal.unwrap_or(1),
            VisibleCards { hand, kitty, hands, open },
        );
        if landlord != view.landlord {
            return Err("the landlord is not the one that the bidding made".into());
        }
        if counts != view.counts {
            return Err(format!("the history leaves counts of {:?}", view.counts));
        }
        Ok(view)
    }
}

impl UncheckedView {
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

    fn replay(&self) -> Result<(PublicState, Vec<HistoryEntry>), String> {
        let kitty = ranks_of(self.kitty.as_deref().unwrap_or_default());
        let first = self.history.first();
        let is_play = |step: &UncheckedStep| matches!(step.action.parse(), Ok(Action::Play(..)));
        let mut public = match self.landlord.filter(|_| first.is_none_or(is_play)) {
            Some(landlord) => PublicState::without_bidding(landlord, kitty),
            None => PublicState::new(first.map_or(0, |step| step.seat)),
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
            public.advance(&action, kitty);
            history.push(HistoryEntry::new(*seat, &action, cards.clone()));
        }
        Ok((public, history))
    }
}
