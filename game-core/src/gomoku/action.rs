//! Actions, and their text.

use std::fmt;
use std::str::FromStr;

use super::grid::Stone;
use super::point::Point;
use crate::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The next stone goes on this point.
    Place(Point),
    /// Under Swap2, the seat plays this colour from now on.
    Take(Stone),
    /// Under Swap2, the seat will place two more stones, and leaves the choice to the other.
    Add,
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is = |text: &str, word| text.trim().eq_ignore_ascii_case(word);
        match text.split_once(':').filter(|(verb, _)| is(verb, "take")) {
            Some((_, colour)) if is(colour, "black") => Ok(Self::Take(Stone::Black)),
            Some((_, colour)) if is(colour, "white") => Ok(Self::Take(Stone::White)),
            Some(_) => Err(Refusal::new("unreadable", "write take:black or take:white")),
            None if is(text, "add") => Ok(Self::Add),
            None => text.parse().map(Self::Place),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Place(point) => point.name(),
            Self::Take(Stone::Black) => "take:black",
            Self::Take(Stone::White) => "take:white",
            Self::Add => "add",
        })
    }
}
