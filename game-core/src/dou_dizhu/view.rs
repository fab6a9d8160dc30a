//! The view, its JSON form, and refusing one that no deal could give.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::card::{Card, first_repeat, ranks_of, sorted};
use super::play::Kind;
use super::play_state::{KITTY_SIZE, LANDLORD};
use super::public_state::{Course, SEATS};
use super::ranks::Ranks;
use crate::Seat;

/// The last deal that is made when nobody bids.
pub const LAST_DEAL: u8 = 3;

/// One line of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub seat: Seat,
    pub action: Action,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Card>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
}

impl Step {
    pub fn new(seat: Seat, action: &Action, cards: Option<Vec<Card>>) -> Self {
        let play = action.play();
        let action = play.map_or(action.clone(), |_| play.into());
        Self { seat, action, cards, kind: play.map(|play| play.kind) }
    }
}

/// The cards that one viewer is shown.
pub struct Shown {
    pub hand: Option<Vec<Card>>,
    pub kitty: Option<Vec<Card>>,
    pub hands: Option<[Vec<Card>; SEATS]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedView")]
pub struct View {
    pub hand: Option<Vec<Card>>,
    counts: [usize; SEATS],
    landlord: Option<Seat>,
    kitty: Option<Vec<Card>>,
    history: Vec<Step>,
    multiplier: i64,
    pub deal: u8,
    hands: Option<[Vec<Card>; SEATS]>,
    bid: u8,
    bombs: u32,
    spring: bool,
    /// The place in `history` of the play to beat.
    to_beat: Option<usize>,
    /// Before the first action, its `turn` is no more than a guess.
    #[serde(skip)]
    course: Course,
}

impl View {
    pub fn new(mut course: Course, history: Vec<Step>, deal: u8, shown: Shown) -> Self {
        if history.is_empty() && course.progress.is_none() {
            course.turn = 0;
        }
        let is_following = course.progress.is_some_and(|progress| progress.table.is_some());
        Self {
            hand: shown.hand.as_deref().map(sorted),
            counts: std::array::from_fn(|seat| course.cards_left(seat)),
            landlord: course.landlord(),
            kitty: shown.kitty.as_deref().map(sorted),
            multiplier: course.multiplier(),
            deal,
            hands: shown.hands.map(|hands| hands.map(|hand| sorted(&hand))),
            bid: course.bidding.bid,
            bombs: course.explosions(),
            spring: course.is_spring(),
            to_beat: history.iter().rposition(|step| step.kind.is_some()).filter(|_| is_following),
            history,
            course,
        }
    }

    /// The seat to act, unless nobody has acted yet.
    pub fn turn(&self) -> Option<Seat> {
        (!self.history.is_empty() || self.landlord.is_some()).then_some(self.course.turn)
    }

    /// The hand, and the deal as it would be were `seat` to act. `None` once the match is over.
    pub fn live_for(&self, seat: Seat) -> Option<(Ranks, Course)> {
        let mut course = self.course;
        let role = course.role_of(seat);
        course.turn = seat;
        if let Some(progress) = &mut course.progress {
            progress.mover = role;
        }
        let hand = self.hand.as_deref().filter(|_| !course.is_over() && self.hands.is_none())?;
        Some((ranks_of(hand), course))
    }

    /// Whether this can be what `seat` sees.
    pub fn check_is_of(&self, seat: Seat) -> Result<(), String> {
        let hand = ranks_of(self.hand.as_deref().ok_or("a seat's view has its hand")?);
        if hand.len() != self.counts[seat] {
            return Err(format!("seat {seat} has {} cards, not {}", self.counts[seat], hand.len()));
        }
        let Some(progress) = self.course.progress else {
            return Ok(());
        };
        let unplayed = progress.unseen(Ranks::NONE);
        if !unplayed.contains(hand) {
            return Err("the hand has cards that have been played".into());
        }
        let landlords = if self.course.role_of(seat) == LANDLORD { hand } else { unplayed - hand };
        if !landlords.contains(progress.kitty)
            || progress.kitty.len() > progress.cards_left(LANDLORD)
        {
            return Err(format!("the landlord must still hold {} of the kitty", progress.kitty));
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
        let (course, history) = view.replay()?;
        let UncheckedView { hand, counts, landlord, kitty, deal, hands, .. } = view;
        let view = Self::new(course, history, deal.unwrap_or(1), Shown { hand, kitty, hands });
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

    fn replay(&self) -> Result<(Course, Vec<Step>), String> {
        let kitty = ranks_of(self.kitty.as_deref().unwrap_or_default());
        let first = self.history.first();
        let is_play = |step: &UncheckedStep| matches!(step.action.parse(), Ok(Action::Play(..)));
        let mut course = match self.landlord.filter(|_| first.is_none_or(is_play)) {
            Some(landlord) => Course::without_bidding(landlord, kitty),
            None => Course::new(first.map_or(0, |step| step.seat)),
        };
        let (mut history, mut unplayed) = (Vec::new(), Ranks::DECK);
        for UncheckedStep { seat, action: text, cards } in &self.history {
            let wrong = |why: &str| format!("{text:?} by seat {seat} in the history: {why}");
            let action = text.parse().and_then(|action| course.check(&action).map(|()| action));
            let action: Action = action.map_err(|refusal| wrong(refusal.detail))?;
            let played = action.play().map_or(Ranks::NONE, |play| play.cards);
            if *seat != course.turn {
                return Err(wrong(&format!("it was seat {}'s turn", course.turn)));
            }
            if !unplayed.contains(played) || played.len() > course.cards_left(*seat) {
                return Err(wrong("it cannot have had those cards"));
            }
            unplayed = unplayed - played;
            course.advance(&action, kitty);
            history.push(Step::new(*seat, &action, cards.clone()));
        }
        Ok((course, history))
    }
}
