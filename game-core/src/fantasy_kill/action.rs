//! Actions, and their text.

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use crate::Refusal;

const UNREADABLE: Refusal = Refusal::new("unreadable", "an action is such as place:0:b2 or take:2");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The card at this place in the present hand.
    Place(usize, Cell),
    /// The prize at this place among the loser's five.
    Take(usize),
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.to_ascii_lowercase();
        let index = |text: &str| text.parse().map_err(|_| UNREADABLE);
        match text.split(':').map(str::trim).collect::<Vec<_>>()[..] {
            ["place", card, cell] => Ok(Self::Place(index(card)?, cell.parse()?)),
            ["take", prize] => index(prize).map(Self::Take),
            _ => Err(UNREADABLE),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(card, cell) => write!(f, "place:{card}:{cell}"),
            Self::Take(prize) => write!(f, "take:{prize}"),
        }
    }
}
