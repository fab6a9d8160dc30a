//! The view, and its JSON form.

use serde::Serialize;

use super::action::{Action, Question};
use super::card::{Card, ranks_of, sorted};
use super::play::PlayKind;
use super::play_state::LANDLORD;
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
    /// What a pass said no to, unless that was a bid or a play.
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<Question>,
}

impl HistoryEntry {
    /// For the action that comes next in `public`.
    pub fn new(public: &PublicState, action: &Action, cards: Option<Vec<Card>>) -> Self {
        let play = action.play();
        let declined = public.bidding.question().filter(|_| *action == Action::Pass);
        let action = play.map_or(action.clone(), |_| play.into());
        Self { seat: public.turn, action, cards, kind: play.map(|play| play.kind), declined }
    }
}

/// The cards that one viewer is shown.
pub struct VisibleCards {
    pub hand: Option<Vec<Card>>,
    pub kitty: Option<Vec<Card>>,
    pub hands: Option<[Vec<Card>; SEATS]>,
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Question>,
    /// Only in a match with doubling.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubled: Option<[bool; SEATS]>,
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
        let bidding = public.bidding;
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
            bid: bidding.bid,
            bombs: public.bombs_played(),
            spring: public.is_spring(),
            to_beat: history.iter().rposition(|step| step.kind.is_some()).filter(|_| is_following),
            question: bidding.question(),
            doubled: bidding
                .has_doubling
                .then(|| std::array::from_fn(|it| bidding.has_doubled(it))),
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
        edits.optional("question", self.question, after.question);
        edits.optional("doubled", self.doubled, after.doubled);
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
