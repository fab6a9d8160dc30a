//! Fantasy Kill's side of the [`Rules`] trait.

use serde::Deserialize;
use serde_json::Value;

use super::action::Action;
use super::bots::ladder::RUNGS;
use super::card::Deck;
use super::catalogue;
use super::options::{Options, Trade};
use super::puzzle;
use super::round::SEATS;
use super::state::{Effects, FantasyKill};
use super::view::View;
use crate::cards::{DeckRule, Transfer};
use crate::game::{Aim, Bots, Rules, SeatKnowledge};
use crate::patches::Edits;
use crate::{Effort, EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

const TIMEOUTS_TO_LOSE: u32 = 3;

impl Rules for FantasyKill {
    type Options = Options;
    type Brought = Option<Deck>;
    type View = View;
    type Action = Action;
    type Effects = Effects;

    const SCHEMAS: &str = include_str!("schemas.json");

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

    fn allows_draw(options: &Options) -> bool {
        !Self::has_stakes(options)
    }

    fn has_stakes(options: &Options) -> bool {
        options.trade != Trade::None
    }

    fn deck_rule(options: &Options) -> Option<DeckRule> {
        Some(DeckRule { random: options.random, open: options.open })
    }

    fn deal(options: &Options, seed: &Seed, mut brought: Vec<Option<Deck>>) -> Self {
        let deck = |seat: Seat| brought[seat].take().unwrap_or_else(catalogue::plain_deck);
        Self::dealt(*options, seed, [0, 1].map(deck))
    }

    fn resume(known: SeatKnowledge<'_, Self>) -> Option<Self> {
        puzzle::resume(known)
    }

    fn can_force(&self, aim: Aim) -> bool {
        puzzle::can_force(self, aim)
    }

    fn turn(&self) -> Seat {
        self.picker().unwrap_or(self.round.turn())
    }

    fn turn_in(view: &View) -> Option<Seat> {
        view.turn()
    }

    fn read_view(_options: &Options, json: &Value) -> serde_json::Result<View> {
        View::deserialize(json)
    }

    fn check_view(known: SeatKnowledge<'_, Self>) -> Result<(), String> {
        known.view.check_is_possible(known.options, known.seat)
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer)
    }

    fn edit_view(before: &View, after: &View, edits: &mut Edits) {
        before.edit_into(after, edits);
    }

    fn scores(&self) -> Vec<i64> {
        self.points().into()
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = self.settled_verdict()?;
        let winners = verdict.winner.into_iter().collect();
        Some(Outcome { winners, scores: self.scores(), reason: verdict.reason })
    }

    fn is_decided(&self) -> bool {
        self.picker().is_some()
    }

    fn transfers(&self) -> Vec<Transfer> {
        let won = self.won().into_iter().flatten().enumerate();
        let transfers = won.flat_map(|(to, cards)| {
            cards.into_iter().map(move |card| Transfer { from: 1 - to, to, card })
        });
        transfers.collect()
    }

    fn apply(&mut self, action: &Action) -> Effects {
        match *action {
            Action::Place(in_hand, cell) => self.place(in_hand, cell),
            Action::Take(prize) => self.take(prize),
        }
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.decide(Some(1 - seat), reason);
    }

    fn on_timeout(known: SeatKnowledge<'_, Self>, count: u32) -> Option<Action> {
        if known.view.prizes.is_some() {
            return Some(Action::Take(0));
        }
        let forced = Self::choose(known, Level::Easy, &Effort::new(0));
        forced.filter(|_| count < TIMEOUTS_TO_LOSE).map(|(action, _)| action)
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Action> {
        known.view.legal(known.seat)
    }

    fn check(known: SeatKnowledge<'_, Self>, action: &Action) -> Result<(), Refusal> {
        known.view.check(known.seat, *action)
    }
}
