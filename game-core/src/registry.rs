//! The list of games.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::erased::{AnyGame, Erased};
use crate::game::Rules;
use crate::patches::Shown;
#[cfg(test)]
use crate::suite::GameUnderTest;
use crate::{Level, Table, Viewer};

/// Makes [`GameId`] from one entry for each game: its variant, its name and its type.
macro_rules! games {
    ($(
        $(#[doc = $about:literal])*
        $(#[cfg($build:meta)])?
        $variant:ident = $name:literal => $game:ty,
    )*) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $($(#[doc = $about])* $(#[cfg($build)])? $variant,)*
        }

        impl GameId {
            /// Every game, in the order that menus show them.
            pub const ALL: &'static [Self] = &[$($(#[cfg($build)])? Self::$variant),*];

            fn entry(self) -> (&'static str, &'static dyn AnyGame) {
                match self {
                    $($(#[cfg($build)])? Self::$variant => ($name, &Erased::<$game>::GAME),)*
                }
            }

            /// JSON Schemas of the game's view and effects, as one object.
            #[doc(hidden)]
            pub fn schemas(self) -> &'static str {
                match self {
                    $($(#[cfg($build)])? Self::$variant => <$game as Rules>::SCHEMAS,)*
                }
            }

            /// What `viewer` sees at a table of this game. As a method of the table, it would also
            /// be built into the browser's module, which sends no patches.
            #[doc(hidden)]
            pub fn shown(self, table: &Table, viewer: Viewer, may_act: bool) -> Shown {
                match self {
                    $($(#[cfg($build)])? Self::$variant => Shown::of::<$game>(table, viewer, may_act),)*
                }
            }

            #[cfg(test)]
            pub(crate) fn under_test(self) -> GameUnderTest {
                match self {
                    $($(#[cfg($build)])? Self::$variant => GameUnderTest::of::<$game>(),)*
                }
            }
        }
    };
}

games! {
    /// Forest Ambush (森林伏兵), a hidden-piece animal chess.
    ForestAmbush = "forest-ambush" => crate::forest_ambush::ForestAmbush,
    /// Gomoku (五子棋), five in a row.
    Gomoku = "gomoku" => crate::gomoku::Gomoku,
    /// Dou Dizhu (斗地主), a card game for three.
    DouDizhu = "dou-dizhu" => crate::dou_dizhu::DouDizhu,
    /// Fantasy Kill (幻想杀), a game of collected cards on a grid of nine cells.
    FantasyKill = "fantasy-kill" => crate::fantasy_kill::FantasyKill,
    /// Tic-tac-toe, the example in the guide to adding a game.
    #[cfg(test)]
    TicTacToe = "tic-tac-toe" => crate::tic_tac_toe::TicTacToe,
}

impl GameId {
    /// The game's id on the wire and in the store.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// The game called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The game's seats, options and bot levels.
    pub fn info(self) -> GameInfo {
        self.erased().info()
    }

    pub(crate) fn erased(self) -> &'static dyn AnyGame {
        self.entry().1
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// What there is to choose before a match of one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameInfo {
    /// How many seats a match has.
    pub seats: usize,
    /// The version of the rules that new matches use. Every earlier one still replays.
    pub rules_version: u32,
    /// The game's options.
    pub options: Vec<OptionInfo>,
    /// The levels that its bots play at, weakest first.
    pub bot_levels: &'static [Level],
    /// The rungs of its ladder, weakest first. A game may have none.
    pub ladder: &'static [Level],
    /// Whether all seats see the same, so that people can share one device.
    pub shared_device: bool,
    /// Whether seat 0 always starts, rather than a seat that the deal picks.
    pub first_seat_starts: bool,
}

/// One option of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its key in a match's options.
    pub name: &'static str,
    /// The values that it takes, the default first.
    pub values: Vec<Value>,
}
