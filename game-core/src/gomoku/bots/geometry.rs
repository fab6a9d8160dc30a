//! Facts about the empty board, worked out while compiling.

use super::lines::{ARM, WALL};
use super::point_set::PointSet;
use super::{Direction, Point};
use crate::gomoku::point::{SIDE, SLOTS};
use crate::zobrist;

/// Room for the lines of one direction, of which there are at most 29.
pub const LINES: usize = 32;

/// Which of a direction's lines `point` is on, and how far along it.
#[inline]
pub const fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (point.column(), point.row());
    let (line, place) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (column - row + SIDE as i32, column),
        Direction::Falling => (column + row, column),
    };
    (line as usize % LINES, place as u32)
}

/// Every line with no stones: wall, except for its points on the board.
pub const EMPTY_LINES: [[u64; LINES]; 4] = {
    let mut lines = [[u64::MAX; LINES]; 4];
    let mut number = 0;
    while number < 4 * SLOTS {
        let (direction, slot) = (number / SLOTS, (number % SLOTS) as i32);
        if let Some(point) = Point::at(slot % 16, slot / 16) {
            let (line, place) = locate(point, Direction::ALL[direction]);
            lines[direction][line] ^= WALL << (2 * (place + ARM));
        }
        number += 1;
    }
    lines
};

/// The points that a stone makes worth considering: two steps any way, or three along a line.
pub static NEIGHBOURHOODS: [PointSet; SLOTS] = surroundings(2, 3);

/// The points up to three steps along a line.
pub static WITHIN_THREE_STEPS: [PointSet; SLOTS] = surroundings(0, 3);

/// The points that can be in one five with a stone.
pub static IN_SAME_FIVE: [PointSet; SLOTS] = surroundings(0, 4);

const fn surroundings(any_way: i32, along_lines: i32) -> [PointSet; SLOTS] {
    let mut sets = [PointSet::EMPTY; SLOTS];
    let side = 2 * along_lines + 1;
    let mut number = 0;
    while number < SLOTS as i32 * side * side {
        let (slot, offset) = (number / (side * side), number % (side * side));
        let (across, up) = (offset % side - along_lines, offset / side - along_lines);
        let is_on_line = across == 0 || up == 0 || across.abs() == up.abs();
        if let Some(point) = Point::at(slot % 16 + across, slot / 16 + up)
            && (is_on_line || across.abs() <= any_way && up.abs() <= any_way)
        {
            sets[slot as usize].insert(point);
        }
        number += 1;
    }
    sets
}

/// Zobrist keys, by colour and point.
pub static KEYS: [[u64; SLOTS]; 2] = zobrist::keys();
