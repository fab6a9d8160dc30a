//! An action is the cell that gets the mark. This is its notation.

use std::fmt;
use std::str::FromStr;

use crate::Refusal;

const NAMES: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
const UNREADABLE: Refusal = Refusal::new("unreadable", "write a cell from a1 to c3");

/// Counted row by row from a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub usize);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }
}

impl FromStr for Cell {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let index = NAMES.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        index.map(Self).ok_or(UNREADABLE)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[self.0])
    }
}
