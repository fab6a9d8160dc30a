//! The nine cells, and their four sides.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Refusal;

const WIDTH: usize = 3;
pub const CELLS: usize = WIDTH * WIDTH;
const NAMES: [&str; CELLS] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS).map(Self::at)
    }

    pub const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// `None` at the border.
    pub const fn neighbour(self, side: Side) -> Option<Self> {
        let index = self.index();
        let (column, row) = (index % WIDTH, index / WIDTH);
        match side {
            Side::Top if row < WIDTH - 1 => Some(Self::at(index + WIDTH)),
            Side::Right if column < WIDTH - 1 => Some(Self::at(index + 1)),
            Side::Bottom if row > 0 => Some(Self::at(index - WIDTH)),
            Side::Left if column > 0 => Some(Self::at(index - 1)),
            _ => None,
        }
    }
}

impl FromStr for Cell {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let index = NAMES.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        index.map(Self::at).ok_or(Refusal::new("no_such_cell", "the cells are a1 to c3"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[self.index()])
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(NAMES[self.index()])
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|refusal| D::Error::custom(format!("{name:?}: {refusal}")))
    }
}

/// A side of a card, of a cell or of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
