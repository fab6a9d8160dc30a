//! Dou Dizhu (斗地主): a landlord against two peasants, each side racing to empty a hand.

// The lab uses the bots' parts, which are no public interface.
#![allow(missing_docs)]

mod action;
pub mod bots;
mod card;
pub mod move_generation;
mod play;
pub mod play_state;
mod public_state;
pub mod ranks;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;
use serde_json::Value;

use self::action::{Action, NOT_IN_HAND};
use self::card::{Card, ranks_of, sorted};
use self::play::Kind;
use self::play_state::HAND_SIZE;
use self::public_state::{Course, SEATS};
use self::ranks::Ranks;
use self::view::{LAST_DEAL, Shown, Step, View};
use crate::game::{Game, Known};
use crate::seed::Dice;
use crate::{Effort, EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct DouDizhu {
    seed: Seed,
    deal: u8,
    /// In the order dealt, but for the landlord's kitty, which comes first.
    hands: [Vec<Card>; SEATS],
    kitty: Vec<Card>,
    course: Course,
    history: Vec<Step>,
    is_called_off: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Effects {
    Play { cards: Vec<Card>, kind: Kind },
    Redeal { redeal: bool },
    None {},
}

impl DouDizhu {
    /// The `deal`th deal of a seed, counted from 1.
    fn dealt(seed: &Seed, deal: u8) -> Self {
        let mut dice = Dice::from_seed(seed);
        let (mut deck, mut first) = (Card::deck(), 0);
        for _ in 0..deal {
            dice.shuffle(&mut deck);
            first = dice.below(SEATS);
        }
        Self {
            seed: seed.clone(),
            deal,
            hands: std::array::from_fn(|seat| deck[seat * HAND_SIZE..][..HAND_SIZE].to_vec()),
            kitty: deck[SEATS * HAND_SIZE..].to_vec(),
            course: Course::new(first),
            history: Vec::new(),
            is_called_off: false,
        }
    }

    /// Takes the `suited` cards from the hand, and for the other `ranks` the first that it has.
    /// Going by suit instead would tell the table that whoever plays a club has no spade like it.
    fn take(&mut self, seat: Seat, ranks: Ranks, suited: &[Card]) -> Vec<Card> {
        let mut wanted = ranks - ranks_of(suited);
        let is_taken = |card: &mut Card| {
            let stands_in = !suited.contains(card) && wanted.count(card.rank()) > 0;
            if stands_in {
                wanted = wanted - Ranks::one(card.rank());
            }
            stands_in || suited.contains(card)
        };
        sorted(&self.hands[seat].extract_if(.., is_taken).collect::<Vec<_>>())
    }
}

impl Game for DouDizhu {
    type Options = ();
    type Brought = ();
    type View = View;
    type Action = Action;
    type Effects = Effects;

    const HAS_AUTOPLAY: bool = true;

    fn info() -> GameInfo {
        GameInfo {
            seats: SEATS,
            rules_version: 1,
            options: Vec::new(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            shared_device: false,
            first_seat_starts: false,
        }
    }

    fn options(_choices: &Value, _rules_version: u32) -> Result<(), String> {
        Ok(())
    }

    fn allows_draw((): &()) -> bool {
        false
    }

    fn deal((): &(), seed: &Seed, _brought: Vec<()>) -> Self {
        Self::dealt(seed, 1)
    }

    fn exact(action: &Action) -> String {
        action.exact()
    }

    fn turn(&self) -> Seat {
        self.course.turn
    }

    fn turn_in(view: &View) -> Option<Seat> {
        view.turn()
    }

    fn check_view(known: Known<'_, Self>) -> Result<(), String> {
        known.view.check_is_of(known.seat)
    }

    fn view(&self, viewer: Viewer) -> View {
        let shows_all = viewer == Viewer::Revealed || self.course.is_over() || self.is_called_off;
        let shown = Shown {
            hand: if let Viewer::Seat(seat) = viewer {
                self.hands.get(seat).cloned()
            } else {
                None
            },
            kitty: (shows_all || self.course.landlord().is_some()).then(|| self.kitty.clone()),
            hands: shows_all.then(|| self.hands.clone()),
        };
        View::new(self.course, self.history.clone(), self.deal, shown)
    }

    fn scores(&self) -> Vec<i64> {
        (0..SEATS).map(|seat| self.course.score(seat)).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.course.is_over().then(|| Outcome {
            winners: (0..SEATS).filter(|&seat| self.course.score(seat) > 0).collect(),
            scores: self.scores(),
            reason: if self.course.nobody_bid() { EndReason::Aborted } else { EndReason::Rules },
        })
    }

    fn apply(&mut self, action: &Action) -> Effects {
        let (seat, was_bidding) = (self.course.turn, self.course.landlord().is_none());
        let cards = match action {
            Action::Play(ranks, suited) => Some(self.take(seat, *ranks, suited)),
            _ => None,
        };
        let step = Step::new(seat, action, cards);
        let played = step.cards.clone().zip(step.kind);
        self.history.push(step);
        self.course.advance(action, ranks_of(&self.kitty));
        if let Some(landlord) = self.course.landlord().filter(|_| was_bidding) {
            self.hands[landlord].splice(..0, self.kitty.iter().copied());
        }
        if self.course.nobody_bid() && self.deal < LAST_DEAL {
            *self = Self::dealt(&self.seed, self.deal + 1);
            return Effects::Redeal { redeal: true };
        }
        played.map_or(Effects::None {}, |(cards, kind)| Effects::Play { cards, kind })
    }

    /// The seat stays in the game, for auto-play to finish.
    fn forfeit(&mut self, _seat: Seat, _reason: EndReason) {}

    fn call_off(&mut self) {
        self.is_called_off = true;
    }

    fn on_timeout(known: Known<'_, Self>, _count: u32) -> Option<Action> {
        Self::choose(known, Level::Easy, &Effort::new(0)).map(|(action, _)| action)
    }

    fn legal(known: Known<'_, Self>) -> Vec<Action> {
        known.view.live_for(known.seat).map_or(Vec::new(), |(hand, course)| course.legal(hand))
    }

    fn check(known: Known<'_, Self>, action: &Action) -> Result<(), Refusal> {
        let (hand, course) = known.view.live_for(known.seat).ok_or(Refusal::GAME_OVER)?;
        if let Action::Play(ranks, suited) = action {
            let is_held = |card| known.view.hand.iter().any(|hand| hand.contains(card));
            if course.landlord().is_some() && !(hand.contains(*ranks) && suited.iter().all(is_held))
            {
                return Err(NOT_IN_HAND);
            }
        }
        course.check(action)
    }

    fn prepare((): &()) {
        bots::networks::Brain::trained();
    }

    fn choose(known: Known<'_, Self>, level: Level, effort: &Effort<'_>) -> Option<(Action, u64)> {
        let (hand, course) = known.view.live_for(known.seat)?;
        Some(bots::choose(hand, &course, known.view.deal == LAST_DEAL, level, effort))
    }

    fn chances(known: Known<'_, Self>, actions: [&Action; 2], effort: &Effort<'_>) -> [f32; 2] {
        let (hand, course) = known.view.live_for(known.seat).expect("the actions are legal");
        bots::chances(hand, &course, actions, effort)
    }

    fn accepts_draw(_known: Known<'_, Self>, _level: Level, _effort: &Effort<'_>) -> bool {
        false
    }

    #[cfg(test)]
    fn redraw_secrets(&self, viewer: Viewer, dice: &mut Dice) -> Self {
        tests::redraw_secrets(self, viewer, dice)
    }

    #[cfg(test)]
    fn actions_to_try() -> Vec<Action> {
        tests::sample_of_actions()
    }
}
