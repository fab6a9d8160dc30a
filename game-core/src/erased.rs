//! Hides each game's types behind text and JSON, so that callers need no branch on the game.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cards::{DeckRule, Transfer};
use crate::game::{Aim, Bots, Rules, SeatKnowledge};
use crate::{
    Appraisal, Choice, Effort, EndReason, GameInfo, Json, Level, Outcome, Played, Refusal, Seat,
    Seed, Viewer,
};

/// A game before its options are chosen.
pub(crate) trait AnyGame: Sync {
    fn info(&self) -> GameInfo;
    fn set_up(&self, choices: &Value, rules_version: u32) -> Result<Arc<dyn AnySetup>, String>;
}

/// A game with its options.
pub(crate) trait AnySetup: Send + Sync {
    fn allows_draw(&self) -> bool;
    fn allows_undo(&self) -> bool;
    fn has_autoplay(&self) -> bool;
    fn has_stakes(&self) -> bool;
    fn deck_rule(&self) -> Option<DeckRule>;
    fn prepare(&self);
    fn canonical(&self, action: &str) -> Result<String, Refusal>;
    fn exact(&self, action: &str) -> Result<String, Refusal>;
    fn deal(&self, seed: &Seed, brought: &[&Value]) -> serde_json::Result<Box<dyn AnyState>>;
    fn sight(&self, seat: Seat, view: &Value) -> serde_json::Result<Box<dyn AnySight>>;
}

/// A game in play.
pub(crate) trait AnyState: Any + Send + Sync {
    fn fork(&self) -> Box<dyn AnyState>;
    fn can_force(&self, aim: Aim) -> bool;
    fn turn(&self) -> Seat;
    fn view(&self, viewer: Viewer) -> Json;
    fn write_view(&self, viewer: Viewer, json: &mut Vec<u8>);
    fn sight(&self, seat: Seat) -> Box<dyn AnySight>;
    fn scores(&self) -> Vec<i64>;
    fn outcome(&self) -> Option<Outcome>;
    fn is_decided(&self) -> bool;
    fn is_past_opening(&self) -> bool;
    fn transfers(&self) -> Vec<Transfer>;
    fn apply_unchecked(&mut self, action: &str) -> Result<Played, Refusal>;
    fn actions_to_undo(&self, seat: Seat) -> usize;
    fn undo_last_action(&mut self);
    fn forfeit(&mut self, seat: Seat, reason: EndReason);
    fn call_off(&mut self);
}

/// What one seat knows of a game.
pub(crate) trait AnySight: Send + Sync {
    fn resume(&self) -> Option<Box<dyn AnyState>>;
    fn turn(&self) -> Option<Seat>;
    fn legal(&self) -> Vec<String>;
    fn write_legal(&self, json: &mut Vec<u8>);
    fn check(&self, action: &str) -> Result<(), Refusal>;
    fn on_timeout(&self, count: u32) -> Option<String>;
    fn choose(&self, level: Level, effort: &Effort<'_>) -> Option<Choice>;
    fn accepts_draw(&self, level: Level, effort: &Effort<'_>) -> bool;
    fn appraise(&self, action: &str, effort: &Effort<'_>) -> Result<Appraisal, Refusal>;
    fn chance(&self, action: &str, effort: &Effort<'_>) -> Result<f32, Refusal>;
}

pub(crate) fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("the games' types always serialise")
}

pub(crate) struct Erased<G>(PhantomData<G>);

impl<G> Erased<G> {
    pub const GAME: Self = Self(PhantomData);
}

impl<G: Bots> AnyGame for Erased<G> {
    fn info(&self) -> GameInfo {
        G::info()
    }

    fn set_up(&self, choices: &Value, rules_version: u32) -> Result<Arc<dyn AnySetup>, String> {
        let options = G::options(choices, rules_version)?;
        Ok(Arc::new(TypedSetup::<G> { options }))
    }
}

struct TypedSetup<G: Rules> {
    options: G::Options,
}

impl<G: Bots> AnySetup for TypedSetup<G> {
    fn allows_draw(&self) -> bool {
        G::allows_draw(&self.options)
    }

    fn allows_undo(&self) -> bool {
        G::ALLOWS_UNDO
    }

    fn has_autoplay(&self) -> bool {
        G::HAS_AUTOPLAY
    }

    fn has_stakes(&self) -> bool {
        G::has_stakes(&self.options)
    }

    fn deck_rule(&self) -> Option<DeckRule> {
        G::deck_rule(&self.options)
    }

    fn prepare(&self) {
        G::prepare(&self.options);
    }

    fn canonical(&self, action: &str) -> Result<String, Refusal> {
        Ok(action.parse::<G::Action>()?.to_string())
    }

    fn exact(&self, action: &str) -> Result<String, Refusal> {
        Ok(G::exact(&action.parse()?))
    }

    fn deal(&self, seed: &Seed, brought: &[&Value]) -> serde_json::Result<Box<dyn AnyState>> {
        let brought = brought.iter().map(|&item| G::Brought::deserialize(item));
        let state = G::deal(&self.options, seed, brought.collect::<Result<_, _>>()?);
        let options = self.options.clone();
        Ok(Box::new(TypedState { options, state }))
    }

    fn sight(&self, seat: Seat, view: &Value) -> serde_json::Result<Box<dyn AnySight>> {
        let view = G::read_view(&self.options, view)?;
        let sight = TypedSight::<G> { options: self.options.clone(), view, seat };
        G::check_view(sight.known()).map_err(serde::de::Error::custom)?;
        Ok(Box::new(sight))
    }
}

struct TypedState<G: Rules> {
    options: G::Options,
    state: G,
}

/// The options and the state behind `state`, which must be of the game `G`.
pub(crate) fn typed<G: Rules>(state: &dyn AnyState) -> (&G::Options, &G) {
    let typed: &TypedState<G> = (state as &dyn Any).downcast_ref().expect("it is of this game");
    (&typed.options, &typed.state)
}

impl<G: Bots> AnyState for TypedState<G> {
    fn fork(&self) -> Box<dyn AnyState> {
        Box::new(Self { options: self.options.clone(), state: self.state.clone() })
    }

    fn can_force(&self, aim: Aim) -> bool {
        self.state.can_force(aim)
    }

    fn turn(&self) -> Seat {
        self.state.turn()
    }

    fn view(&self, viewer: Viewer) -> Json {
        to_json(&self.state.view(viewer))
    }

    fn write_view(&self, viewer: Viewer, json: &mut Vec<u8>) {
        G::write_view(&self.state.view(viewer), json);
    }

    fn sight(&self, seat: Seat) -> Box<dyn AnySight> {
        Box::new(TypedSight::<G> {
            options: self.options.clone(),
            view: self.state.view(Viewer::Seat(seat)),
            seat,
        })
    }

    fn scores(&self) -> Vec<i64> {
        self.state.scores()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    fn is_decided(&self) -> bool {
        self.state.is_decided()
    }

    fn is_past_opening(&self) -> bool {
        self.state.is_past_opening()
    }

    fn transfers(&self) -> Vec<Transfer> {
        self.state.transfers()
    }

    fn apply_unchecked(&mut self, action: &str) -> Result<Played, Refusal> {
        let action: G::Action = action.parse()?;
        Ok(Played {
            seat: self.state.turn(),
            action: action.to_string(),
            effects: to_json(&self.state.apply(&action)),
        })
    }

    fn actions_to_undo(&self, seat: Seat) -> usize {
        self.state.actions_to_undo(seat)
    }

    fn undo_last_action(&mut self) {
        self.state.undo_last_action();
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.state.forfeit(seat, reason);
    }

    fn call_off(&mut self) {
        self.state.call_off();
    }
}

struct TypedSight<G: Rules> {
    options: G::Options,
    view: G::View,
    seat: Seat,
}

impl<G: Rules> TypedSight<G> {
    fn known(&self) -> SeatKnowledge<'_, G> {
        SeatKnowledge { options: &self.options, view: &self.view, seat: self.seat }
    }
}

impl<G: Bots> AnySight for TypedSight<G> {
    fn resume(&self) -> Option<Box<dyn AnyState>> {
        let state = G::resume(self.known()).filter(|state| state.turn() == self.seat)?;
        Some(Box::new(TypedState { options: self.options.clone(), state }))
    }

    fn turn(&self) -> Option<Seat> {
        G::turn_in(&self.view)
    }

    fn legal(&self) -> Vec<String> {
        let actions = G::legal(self.known());
        actions.iter().map(ToString::to_string).collect()
    }

    fn write_legal(&self, json: &mut Vec<u8>) {
        G::write_legal(self.known(), json);
    }

    fn check(&self, action: &str) -> Result<(), Refusal> {
        G::check(self.known(), &action.parse()?)
    }

    fn on_timeout(&self, count: u32) -> Option<String> {
        G::on_timeout(self.known(), count).map(|action| action.to_string())
    }

    fn choose(&self, level: Level, effort: &Effort<'_>) -> Option<Choice> {
        let (action, nodes) = G::choose(self.known(), level, effort)?;
        Some(Choice { action: action.to_string(), nodes })
    }

    fn accepts_draw(&self, level: Level, effort: &Effort<'_>) -> bool {
        G::accepts_draw(self.known(), level, effort)
    }

    fn appraise(&self, action: &str, effort: &Effort<'_>) -> Result<Appraisal, Refusal> {
        let played = action.parse()?;
        G::check(self.known(), &played)?;
        let (chosen, _) = G::choose(self.known(), Level::Hard, effort).ok_or(Refusal::GAME_OVER)?;
        let [chance, if_chosen] = G::chances(self.known(), [&played, &chosen], effort);
        let (played, chosen) = (played.to_string(), chosen.to_string());
        let is_better = if_chosen > chance && chosen != played;
        let (best, best_chance) = if is_better { (chosen, if_chosen) } else { (played, chance) };
        Ok(Appraisal { chance, best, best_chance })
    }

    fn chance(&self, action: &str, effort: &Effort<'_>) -> Result<f32, Refusal> {
        let action = action.parse()?;
        G::check(self.known(), &action)?;
        Ok(G::chances(self.known(), [&action, &action], effort)[0])
    }
}
