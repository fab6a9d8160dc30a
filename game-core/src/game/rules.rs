//! The trait for a game's rules.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::aim::Aim;
use crate::cards::{DeckRule, Transfer};
use crate::patches::Edits;
use crate::{EndReason, GameInfo, Outcome, Refusal, Seat, Seed, Viewer};

/// A game's full state, secrets included, and its rules.
///
/// Whatever reaches a player before the end takes a view and no `self`, so it cannot leak or cheat.
pub(crate) trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Options: Clone + Send + Sync;
    /// What a seat brings to the table, such as a deck. `()` where it brings nothing.
    type Brought: DeserializeOwned;
    type View: Serialize + Debug + PartialEq + Send + Sync;
    /// Displays in canonical form, and parses from text in any letter case.
    type Action: Display + FromStr<Err = Refusal> + PartialEq + Send + Sync;
    /// What a client needs to animate an action. Everyone sees it, spectators too.
    type Effects: Serialize;

    /// The JSON Schemas of the view and the effects, by name, for the API's description. The view's
    /// name ends in `View`, and that of each form of the effects in `Effects`.
    const SCHEMAS: &str = "{}";

    /// Whether actions can be taken back. A game with secrets says no: nothing can be unseen.
    const ALLOWS_UNDO: bool = false;

    /// Whether a seat that times out or resigns stays in the game, for a bot to play.
    const HAS_AUTOPLAY: bool = false;

    fn info() -> GameInfo;

    /// Reads options that hold one listed value for each of [`GameInfo::options`], and refuses
    /// forbidden combinations. A game whose rules have changed keeps `rules_version` in the result.
    fn options(choices: &Value, rules_version: u32) -> Result<Self::Options, String>;

    /// Whether the seats may agree a draw.
    fn allows_draw(options: &Self::Options) -> bool;

    /// Whether the result moves possessions, so that nobody may walk away from it.
    fn has_stakes(_options: &Self::Options) -> bool {
        false
    }

    /// How the seats come by their cards, in a game to which each brings a deck.
    fn deck_rule(_options: &Self::Options) -> Option<DeckRule> {
        None
    }

    fn deal(options: &Self::Options, seed: &Seed, brought: Vec<Self::Brought>) -> Self;

    /// The state behind a puzzle's view, with the seat to act. `None` if the view keeps a secret,
    /// or the game has no such puzzles.
    fn resume(_known: SeatKnowledge<'_, Self>) -> Option<Self> {
        None
    }

    /// An exact search of a live state that came from [`Rules::resume`].
    fn can_force(&self, _aim: Aim) -> bool {
        false
    }

    /// The text that a log keeps, where an action holds more than its canonical form shows.
    fn exact(action: &Self::Action) -> String {
        action.to_string()
    }

    /// The seat to act. Only asked while there is no outcome.
    fn turn(&self) -> Seat;

    /// The seat to act, where the view shows it.
    fn turn_in(_view: &Self::View) -> Option<Seat> {
        None
    }

    /// Reads a view from outside, and refuses one that no game with these options could show.
    fn read_view(options: &Self::Options, json: &Value) -> serde_json::Result<Self::View>;

    /// Refuses a view from outside that is possible, but not as this seat's.
    fn check_view(_known: SeatKnowledge<'_, Self>) -> Result<(), String> {
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Self::View;

    fn scores(&self) -> Vec<i64>;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether the winner is known, though a last turn, such as the pick of a prize, is to come.
    fn is_decided(&self) -> bool {
        false
    }

    /// Whether the game must now be played out, even for a seat that has not acted yet. Without
    /// this, a game between people counts only once each has taken a turn.
    fn is_past_opening(&self) -> bool {
        false
    }

    /// The cards that change hands. None until there is an outcome.
    fn transfers(&self) -> Vec<Transfer> {
        Vec::new()
    }

    /// Plays an action that passed [`Rules::check`] or came from [`Rules::on_timeout`].
    fn apply(&mut self, action: &Self::Action) -> Self::Effects;

    /// How many of the latest actions an undo for `seat` takes back; 0 if it has none to undo.
    fn actions_to_undo(&self, _seat: Seat) -> usize {
        0
    }

    /// Takes back one of [`Rules::actions_to_undo`]. Only asked while there is no outcome.
    fn undo_last_action(&mut self) {}

    /// `seat` gives up or loses on time. The game may go on, say for the others or for a prize.
    fn forfeit(&mut self, seat: Seat, reason: EndReason);

    /// The match has been drawn by agreement or aborted, for a game whose views show the end.
    fn call_off(&mut self) {}

    /// The action forced on the seat to act at its `count`th timeout, or `None` if it forfeits.
    fn on_timeout(known: SeatKnowledge<'_, Self>, count: u32) -> Option<Self::Action>;

    /// Every action open to the seat, were it to act. Empty once the view shows a finished game.
    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Self::Action>;

    /// Says what differs between two views of one viewer, so that a patch need not hold all of it.
    fn edit_view(before: &Self::View, after: &Self::View, edits: &mut Edits) {
        edits.value("", before, after);
    }

    /// Appends the view's JSON. Every move sends a few, so a game may have a quicker way.
    fn write_view(view: &Self::View, json: &mut Vec<u8>) {
        serde_json::to_writer(json, view).expect("the games' types always serialise");
    }

    /// Likewise for [`Rules::legal`], as a list of canonical forms.
    fn write_legal(known: SeatKnowledge<'_, Self>, json: &mut Vec<u8>) {
        let names: Vec<String> = Self::legal(known).iter().map(ToString::to_string).collect();
        serde_json::to_writer(json, &names).expect("text always serialises");
    }

    /// Accepts exactly the actions in [`Rules::legal`], and says why not for the rest.
    fn check(known: SeatKnowledge<'_, Self>, action: &Self::Action) -> Result<(), Refusal>;
}

/// All that one seat knows.
pub(crate) struct SeatKnowledge<'a, G: Rules> {
    pub options: &'a G::Options,
    pub view: &'a G::View,
    pub seat: Seat,
}

// Deriving these would ask that the game's state be `Copy` too.
impl<G: Rules> Clone for SeatKnowledge<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Rules> Copy for SeatKnowledge<'_, G> {}
