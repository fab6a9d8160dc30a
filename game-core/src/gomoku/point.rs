//! The 225 points, and the four directions through each.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use crate::Refusal;

/// The points along one side of the board.
pub const SIDE: u8 = 15;
/// The length of an array that [`Point::index`] indexes.
pub const SLOTS: usize = 256;

const UNREADABLE: Refusal =
    Refusal::new("unreadable", "write a point as a letter and a number, from a1 to o15");
const OFF_BOARD: Refusal = Refusal::new("off_board", "the board runs from a1 to o15");

/// A point of the board: its row in the high four bits, and its column in the low four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The columns and rows of one step.
    const fn step(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

impl Point {
    pub const CENTRE: Self = Self(SIDE / 2 * 16 + SIDE / 2);

    /// The point at a column and row counted from 0, if that is on the board.
    pub const fn at(column: i32, row: i32) -> Option<Self> {
        let is_on_board = 0 <= column && column < SIDE as i32 && 0 <= row && row < SIDE as i32;
        if is_on_board { Some(Self((row * 16 + column) as u8)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| Self(row * 16 + column)))
    }

    pub const fn column(self) -> i32 {
        (self.0 % 16) as i32
    }

    pub const fn row(self) -> i32 {
        (self.0 / 16) as i32
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`Point::index`].
    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The point `steps` along `direction`, or back along it if negative.
    pub const fn along(self, direction: Direction, steps: i32) -> Option<Self> {
        let (columns, rows) = direction.step();
        Self::at(self.column() + columns * steps, self.row() + rows * steps)
    }

    /// As [`Point::along`], for a caller who knows that the result is on the board.
    pub(super) const fn shifted(self, direction: Direction, steps: i32) -> Self {
        let (columns, rows) = direction.step();
        Self((self.0 as i32 + (rows * 16 + columns) * steps) as u8)
    }

    /// Such as `h8`.
    pub(super) fn name(self) -> &'static str {
        static NAMES: LazyLock<[String; SLOTS]> = LazyLock::new(|| {
            std::array::from_fn(|index| {
                let point = Point::from_index(index);
                format!("{}{}", char::from(b'a' + point.column() as u8), point.row() + 1)
            })
        });
        &NAMES[self.index()]
    }

    /// The king's moves between the two.
    pub fn distance(self, other: Self) -> i32 {
        (self.column() - other.column()).abs().max((self.row() - other.row()).abs())
    }
}

/// Appends `points` as a JSON list. Each is copied ready-made, as a move sends hundreds.
pub(super) fn write_json(points: impl IntoIterator<Item = Point>, json: &mut Vec<u8>) {
    /// Such as `"h8",`, padded, and its length.
    static ITEMS: LazyLock<[([u8; 7], u8); SLOTS]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let (item, mut padded) = (format!("\"{}\",", Point::from_index(index)), [0; 7]);
            padded[..item.len()].copy_from_slice(item.as_bytes());
            (padded, item.len() as u8)
        })
    });
    let items = &*ITEMS;
    json.push(b'[');
    for point in points {
        let (padded, length) = &items[point.index()];
        let end = json.len() + usize::from(*length);
        json.extend_from_slice(padded);
        json.truncate(end);
    }
    json.pop_if(|last| *last == b',');
    json.push(b']');
}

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

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
