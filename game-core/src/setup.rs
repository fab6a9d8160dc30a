//! A game together with checked options.

use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::cards::DeckRule;
use crate::erased::AnySetup;
use crate::{GameId, OptionInfo, Refusal, Seat, Seed, SetupError, Sight, Table};

/// A game, a version of its rules and a value for each of its options.
#[derive(Clone)]
pub struct Setup {
    game: GameId,
    rules_version: u32,
    seats: usize,
    options: Value,
    rules: Arc<dyn AnySetup>,
}

impl Setup {
    /// Checks `options`, an object or null, under the newest rules, and fills in the defaults.
    ///
    /// ```
    /// use game_core::{GameId, Setup};
    /// use serde_json::json;
    ///
    /// let setup = Setup::new(GameId::ForestAmbush, &json!({})).unwrap();
    /// assert_eq!(setup.options(), &json!({"rules": "classic"}));
    /// assert!(Setup::new(GameId::ForestAmbush, &json!({"rules": "dawn"})).is_err());
    /// ```
    pub fn new(game: GameId, options: &Value) -> Result<Self, SetupError> {
        Self::with_rules_version(game, game.info().rules_version, options)
    }

    /// As [`Setup::new`], under the rules that a stored match was played by.
    pub fn with_rules_version(
        game: GameId,
        rules_version: u32,
        options: &Value,
    ) -> Result<Self, SetupError> {
        let info = game.info();
        if !(1..=info.rules_version).contains(&rules_version) {
            let newest = info.rules_version;
            return Err(SetupError(format!(
                "{game} has no rules version {rules_version}; the newest here is {newest}"
            )));
        }
        let options = complete(&info.options, options).map_err(SetupError)?;
        let rules = game.erased().set_up(&options, rules_version);
        Ok(Self {
            game,
            rules_version,
            seats: info.seats,
            options,
            rules: rules.map_err(SetupError)?,
        })
    }

    /// Which game this is.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// Which version of the game's rules applies.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Every option with its value.
    pub fn options(&self) -> &Value {
        &self.options
    }

    /// Whether the seats may agree a draw.
    pub fn allows_draw(&self) -> bool {
        self.rules.allows_draw()
    }

    /// Whether actions can be taken back, with [`Table::undo`].
    pub fn allows_undo(&self) -> bool {
        self.rules.allows_undo()
    }

    /// Whether a seat that times out or resigns stays in the game. Its turns are then for the
    /// `easy` bot to play.
    pub fn has_autoplay(&self) -> bool {
        self.rules.has_autoplay()
    }

    /// Whether the result moves possessions between the players.
    pub fn has_stakes(&self) -> bool {
        self.rules.has_stakes()
    }

    /// How the seats come by their cards, in a game to which each brings a deck.
    pub fn deck_rule(&self) -> Option<DeckRule> {
        self.rules.deck_rule()
    }

    /// Works out what the `hard` bot can use but has no time for in a turn, such as solved endings.
    /// The first call in a process may take seconds, so make it on a thread of its own; bots do
    /// without meanwhile. See [`Effort::use_prepared`](crate::Effort::use_prepared).
    pub fn prepare(&self) {
        self.rules.prepare();
    }

    /// The one spelling of `action` that legal lists and histories use.
    pub fn canonical(&self, action: &str) -> Result<String, Refusal> {
        self.rules.canonical(action)
    }

    /// The spelling of `action` for a log. It is the canonical one, unless that would lose a
    /// detail that the player chose, such as the suits of the cards.
    pub fn exact(&self, action: &str) -> Result<String, Refusal> {
        self.rules.exact(action)
    }

    /// Deals a game. `brought` holds what each seat brings; a seat left out brings nothing, and
    /// in a game with decks is lent a weak one.
    pub fn deal(&self, seed: &Seed, brought: &[Value]) -> Result<Table, SetupError> {
        let brought: Vec<&Value> =
            (0..self.seats).map(|seat| brought.get(seat).unwrap_or(&Value::Null)).collect();
        match self.rules.deal(seed, &brought) {
            Ok(state) => Ok(Table::new(state)),
            Err(error) => Err(SetupError(format!("a seat cannot bring that: {error}"))),
        }
    }

    /// What `seat` knows, from a view such as a client receives. An impossible view is refused.
    pub fn sight(&self, seat: Seat, view: &Value) -> Result<Sight, SetupError> {
        if seat >= self.seats {
            return Err(SetupError(format!("{} has no seat {seat}", self.game)));
        }
        match self.rules.sight(seat, view) {
            Ok(sight) => Ok(Sight(sight)),
            Err(error) => Err(SetupError(format!("the view is impossible: {error}"))),
        }
    }

    /// A game that goes on from a puzzle's view, with `seat` to act.
    #[doc(hidden)]
    pub fn resume(&self, seat: Seat, view: &Value) -> Result<Table, SetupError> {
        let no_puzzle = || SetupError("a puzzle has no secret, and its seat is to act".to_owned());
        self.sight(seat, view)?.0.resume().map(Table::new).ok_or_else(no_puzzle)
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v{} {}", self.game, self.rules_version, self.options)
    }
}

fn complete(known: &[OptionInfo], given: &Value) -> Result<Value, String> {
    let mut options: Map<String, Value> =
        known.iter().map(|option| (option.name.to_owned(), option.values[0].clone())).collect();
    let given = match given {
        Value::Null => return Ok(options.into()),
        Value::Object(given) => given,
        _ => return Err("the options must be an object".to_owned()),
    };
    for (name, value) in given {
        let Some(option) = known.iter().find(|option| option.name == name) else {
            let names: Vec<&str> = known.iter().map(|option| option.name).collect();
            return Err(format!("{name:?} is not among the options {names:?}"));
        };
        if !option.values.contains(value) {
            let values = Value::from(option.values.clone());
            return Err(format!("{name:?} is one of {values}, not {value}"));
        }
        options.insert(name.clone(), value.clone());
    }
    Ok(options.into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(options: Value) -> String {
        let error = Setup::new(GameId::ForestAmbush, &options).unwrap_err();
        error.to_string()
    }

    #[test]
    fn a_bad_option_is_named_with_the_choices() {
        assert_eq!(
            refusal(json!({"rules": "dawn"})),
            r#""rules" is one of ["classic","dusk"], not "dawn""#
        );
        assert_eq!(refusal(json!({"seed": 1})), r#""seed" is not among the options ["rules"]"#);
        assert_eq!(refusal(json!([])), "the options must be an object");
    }

    #[test]
    fn rules_from_a_later_release_are_refused() {
        assert!(Setup::with_rules_version(GameId::ForestAmbush, 1, &Value::Null).is_ok());
        assert!(Setup::with_rules_version(GameId::ForestAmbush, 999, &Value::Null).is_err());
    }
}
