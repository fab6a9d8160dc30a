//! Fantasy Kill (幻想杀): two decks of five cards fight over a grid of nine cells.

mod action;
pub mod bots;
mod capture;
pub mod card;
pub mod catalogue;
mod cell;
mod grid;
mod options;
mod round;
mod state;
#[cfg(test)]
mod tests;
mod view;

use serde_json::Value;

use self::action::Action;
use self::card::Deck;
use self::options::{Options, Trade};
use self::state::Effects;
pub use self::state::FantasyKill;
use self::view::View;
use crate::cards::{DeckRule, Transfer};
use crate::game::{Game, Known};
use crate::{Effort, EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

const SEATS: usize = 2;
/// Under sudden death, a draw in this round stands.
const LAST_ROUND: u8 = 5;
const TIMEOUTS_TO_LOSE: u32 = 3;

impl Game for FantasyKill {
    type Options = Options;
    type Brought = Option<Deck>;
    type View = View;
    type Action = Action;
    type Effects = Effects;

    fn info() -> GameInfo {
        GameInfo {
            seats: SEATS,
            rules_version: 1,
            options: Options::listed(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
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

    fn turn(&self) -> Seat {
        self.picker().unwrap_or(self.round.turn())
    }

    fn turn_in(view: &View) -> Option<Seat> {
        view.turn()
    }

    fn check_view(known: Known<'_, Self>) -> Result<(), String> {
        known.view.check_is_possible(known.options, known.seat)
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer)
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

    fn on_timeout(known: Known<'_, Self>, count: u32) -> Option<Action> {
        if known.view.prizes.is_some() {
            return Some(Action::Take(0));
        }
        let forced = Self::choose(known, Level::Easy, &Effort::new(0));
        forced.filter(|_| count < TIMEOUTS_TO_LOSE).map(|(action, _)| action)
    }

    fn legal(known: Known<'_, Self>) -> Vec<Action> {
        known.view.legal(known.seat)
    }

    fn check(known: Known<'_, Self>, action: &Action) -> Result<(), Refusal> {
        known.view.check(known.seat, *action)
    }

    fn choose(known: Known<'_, Self>, level: Level, effort: &Effort<'_>) -> Option<(Action, u64)> {
        bots::choose(known.options, known.view, known.seat, level, effort)
    }

    fn chances(known: Known<'_, Self>, actions: [&Action; 2], effort: &Effort<'_>) -> [f32; 2] {
        bots::chances(known.options, known.view, known.seat, actions, effort)
    }

    fn accepts_draw(known: Known<'_, Self>, _level: Level, effort: &Effort<'_>) -> bool {
        bots::accepts_draw(known.options, known.view, known.seat, effort)
    }

    #[cfg(test)]
    fn redraw_secrets(&self, viewer: Viewer, dice: &mut crate::seed::Dice) -> Self {
        tests::redraw_secrets(self, viewer, dice)
    }

    #[cfg(test)]
    fn actions_to_try() -> Vec<Action> {
        let with = |index| cell::Cell::all().map(move |cell| Action::Place(index, cell));
        (0..7).flat_map(|index| with(index).chain([Action::Take(index)])).collect()
    }

    #[cfg(test)]
    fn sample_brought(dice: &mut crate::seed::Dice) -> Value {
        serde_json::json!(tests::random_deck(dice))
    }
}
