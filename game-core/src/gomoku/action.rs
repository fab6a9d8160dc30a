//! An action is the point that gets the stone. This is its notation.

use std::fmt;
use std::str::FromStr;

use super::point::Point;
use crate::Refusal;

const UNREADABLE: Refusal =
    Refusal::new("unreadable", "write a point as a letter and a number, from a1 to o15");
const OFF_BOARD: Refusal = Refusal::new("off_board", "the board runs from a1 to o15");

impl FromStr for Point {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut letters = text.trim().chars();
        let letter = letters.next().filter(char::is_ascii_alphabetic).ok_or(UNREADABLE)?;
        let digits = letters.as_str().trim_start();
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(UNREADABLE);
        }
        let column = letter.to_ascii_lowercase() as i32 - 'a' as i32;
        let row = digits.parse::<u8>().map_err(|_| OFF_BOARD)?;
        Self::at(column, i32::from(row) - 1).ok_or(OFF_BOARD)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
