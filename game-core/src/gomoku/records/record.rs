//! A game whose moves the rules have checked.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::RecordError;
use super::game::Game;
use super::{list, psq, sgf, typing};
use crate::game::Rules;
use crate::gomoku::Gomoku;
use crate::gomoku::action::Action;
use crate::gomoku::grid::Grid;
use crate::gomoku::options::{Opening, Options, Rule};
use crate::gomoku::point::Point;
use crate::{Refusal, Seat, Seed};

/// A full board takes under 4 KiB in any format, and the rest is room for comments.
pub const MOST_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    Sgf,
    Psq,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    rule: Rule,
    moves: Vec<Point>,
    /// Black's name and white's.
    pub players: [Option<String>; 2],
    /// 0 for black, or 1 for white. Five in a row sets it. Set it for a resignation or a loss on time.
    pub winner: Option<Seat>,
}

impl Record {
    /// `options` are a match's, with the defaults filled in, and `moves` the stones that stand.
    pub fn new(options: &Value, moves: &[impl AsRef<str>]) -> Result<Self, RecordError> {
        let rule = Rule::deserialize(&options["rule"]);
        let rule = rule.map_err(|cause| RecordError::new("unreadable", cause.to_string()))?;
        let mut game = Game::default();
        for (earlier, text) in moves.iter().map(AsRef::as_ref).enumerate() {
            game.moves.push(text.parse().map_err(|why| RecordError::of_move(earlier, text, why))?);
        }
        Self::checked(&game, rule)
    }

    /// Reads SGF, PSQ or a list of moves, and says which format it was: `None` for a list.
    pub fn read(text: &str) -> Result<(Self, Option<Format>), RecordError> {
        if text.len() > MOST_BYTES {
            return Err(RecordError::new("too_long", "a record may take up to 64 KiB"));
        }
        let plain = typing::plain(text);
        let (game, format) = if let Some(tree) = sgf::find(text).or_else(|| sgf::find(&plain)) {
            (sgf::read(tree)?, Some(Format::Sgf))
        } else if psq::is_psq(&plain) {
            (psq::read(&plain)?, Some(Format::Psq))
        } else {
            (list::read(&plain)?, None)
        };
        if game.moves.is_empty() && format.is_none() {
            return Err(RecordError::new("empty", "there is no move in this text"));
        }
        let record = match game.rule {
            Some(rule) => Self::checked(&game, rule),
            // Play that goes on after six in a row tells that the rule was not freestyle.
            None => Self::checked(&game, Rule::Freestyle)
                .or_else(|error| Self::checked(&game, Rule::Standard).map_err(|_| error)),
        };
        Ok((record?, format))
    }

    pub fn write(&self, format: Format) -> String {
        let (moves, players) = (self.moves.clone(), self.players.clone());
        let game = Game { rule: Some(self.rule), moves, players, winner: self.winner };
        match format {
            Format::Sgf => sgf::write(&game),
            Format::Psq => psq::write(&game),
        }
    }

    /// The value of the option `rule`.
    pub fn rule(&self) -> String {
        self.rule.name().to_owned()
    }

    pub fn moves(&self) -> Vec<String> {
        self.moves.iter().map(ToString::to_string).collect()
    }

    fn checked(game: &Game, rule: Rule) -> Result<Self, RecordError> {
        // A record holds only stones, so its seats are the colours.
        let options = Options { rule, opening: Opening::None };
        let mut state = Gomoku::deal(&options, &Seed::from_bytes([0; 32]), Vec::new());
        for (earlier, point) in game.moves.iter().enumerate() {
            let checked = match state.end {
                Some(_) => Err(Refusal::GAME_OVER),
                None => rule.check(&Grid::after(&state.moves), state.progress.mover(), *point),
            };
            checked.map_err(|why| RecordError::of_move(earlier, &point.to_string(), why))?;
            state.apply(&Action::Place(*point));
        }
        let winner = state.winner().or(game.winner);
        Ok(Self { rule, moves: state.moves, players: game.players.clone(), winner })
    }
}
