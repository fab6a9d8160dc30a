//! The actions and their notation.

use std::fmt;
use std::str::FromStr;

use super::point::Point;
use crate::Refusal;

const UNREADABLE: Refusal = Refusal::new(
    "unreadable",
    "write an action as flip:a1, a1-b2 or pass, with points from a1 to e5",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Flip(Point),
    /// A step, or an attack if a piece stands on `to`.
    Move {
        from: Point,
        to: Point,
    },
    Pass,
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim().to_ascii_lowercase();
        let point = |name: &str| Point::parse(name.trim()).ok_or(UNREADABLE);
        if text == "pass" {
            return Ok(Self::Pass);
        }
        if let Some((verb, name)) = text.split_once(':')
            && verb.trim_end() == "flip"
        {
            return Ok(Self::Flip(point(name)?));
        }
        let (from, to) = text.split_once('-').ok_or(UNREADABLE)?;
        Ok(Self::Move { from: point(from)?, to: point(to)? })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(point) => write!(f, "flip:{point}"),
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}
