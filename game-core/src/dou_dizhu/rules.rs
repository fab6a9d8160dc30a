//! Dou Dizhu's side of the [`Rules`] trait.

use serde_json::Value;

use super::action::{Action, NOT_IN_HAND};
use super::bots::ladder::RUNGS;
use super::card::ranks_of;
use super::options::Options;
use super::public_state::SEATS;
use super::puzzle;
use super::state::{DouDizhu, Effects};
use super::unchecked_view;
use super::view::{HistoryEntry, LAST_DEAL, View, VisibleCards};
use crate::game::{Aim, Bots, Rules, SeatKnowledge};
use crate::patches::Edits;
use crate::{Effort, EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

impl Rules for DouDizhu {
    type Options = Options;
    type Brought = ();
    type View = View;
    type Action = Action;
    type Effects = Effects;

    const SCHEMAS: &str = include_str!("schemas.json");

    const HAS_AUTOPLAY: bool = true;

    fn info() -> GameInfo {
        GameInfo {
            seats: SEATS,
            rules_version: 1,
            options: Options::listed(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: Level::ladder(RUNGS.len()),
            shared_device: false,
            first_seat_starts: false,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<Options, String> {
        Options::read(choices)
    }

    fn allows_draw(_options: &Options) -> bool {
        false
    }

    fn deal(options: &Options, seed: &Seed, _brought: Vec<()>) -> Self {
        Self::dealt(*options, seed, 1)
    }

    fn exact(action: &Action) -> String {
        action.exact()
    }

    fn resume(known: SeatKnowledge<'_, Self>) -> Option<Self> {
        puzzle::resume(known)
    }

    fn can_force(&self, aim: Aim) -> bool {
        puzzle::can_force(self, aim)
    }

    fn turn(&self) -> Seat {
        self.public.turn
    }

    fn turn_in(view: &View) -> Option<Seat> {
        view.turn()
    }

    fn read_view(options: &Options, json: &Value) -> serde_json::Result<View> {
        unchecked_view::read(json, *options)
    }

    fn check_view(known: SeatKnowledge<'_, Self>) -> Result<(), String> {
        known.view.check_is_of(known.seat)
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_over = self.public.is_over() || self.is_called_off;
        let shows_all = viewer == Viewer::Revealed || is_over || self.is_open;
        let shown = VisibleCards {
            hand: if let Viewer::Seat(seat) = viewer {
                self.hands.get(seat).cloned()
            } else {
                None
            },
            kitty: (shows_all || self.public.landlord().is_some()).then(|| self.kitty.clone()),
            hands: shows_all.then(|| self.hands.clone()),
            open: self.is_open && !is_over,
        };
        View::new(self.public, self.history.clone(), self.deal, shown)
    }

    fn edit_view(before: &View, after: &View, edits: &mut Edits) {
        before.edit_into(after, edits);
    }

    fn scores(&self) -> Vec<i64> {
        (0..SEATS).map(|seat| self.public.score(seat)).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.public.is_over().then(|| Outcome {
            winners: (0..SEATS).filter(|&seat| self.public.score(seat) > 0).collect(),
            scores: self.scores(),
            reason: if self.public.nobody_bid() { EndReason::Aborted } else { EndReason::Rules },
        })
    }

    fn is_past_opening(&self) -> bool {
        self.public.landlord().is_some()
    }

    fn apply(&mut self, action: &Action) -> Effects {
        let (seat, was_bidding) = (self.public.turn, self.public.landlord().is_none());
        let cards = match action {
            Action::Play(ranks, suited) => Some(self.take(seat, *ranks, suited)),
            _ => None,
        };
        let step = HistoryEntry::new(&self.public, action, cards);
        let played = step.cards.clone().zip(step.kind);
        self.history.push(step);
        self.public.advance(action, ranks_of(&self.kitty));
        if let Some(landlord) = self.public.landlord().filter(|_| was_bidding) {
            self.hands[landlord].splice(..0, self.kitty.iter().copied());
        }
        if self.public.nobody_bid() && self.deal < LAST_DEAL {
            *self = Self::dealt(self.options, &self.seed, self.deal + 1);
            return Effects::Redeal { redeal: true };
        }
        played.map_or(Effects::None {}, |(cards, kind)| Effects::Play { cards, kind })
    }

    /// The seat stays in the game, for auto-play to finish.
    fn forfeit(&mut self, _seat: Seat, _reason: EndReason) {}

    fn call_off(&mut self) {
        self.is_called_off = true;
    }

    fn on_timeout(known: SeatKnowledge<'_, Self>, _count: u32) -> Option<Action> {
        Self::choose(known, Level::Easy, &Effort::new(0)).map(|(action, _)| action)
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Action> {
        known.view.live_for(known.seat).map_or(Vec::new(), |(hand, public)| public.legal(hand))
    }

    fn check(known: SeatKnowledge<'_, Self>, action: &Action) -> Result<(), Refusal> {
        let (hand, public) = known.view.live_for(known.seat).ok_or(Refusal::GAME_OVER)?;
        if let Action::Play(ranks, suited) = action {
            let is_held = |card| known.view.hand.iter().any(|hand| hand.contains(card));
            if public.in_play().is_some() && !(hand.contains(*ranks) && suited.iter().all(is_held))
            {
                return Err(NOT_IN_HAND);
            }
        }
        public.check(action)
    }
}
