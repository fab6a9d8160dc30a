//! The first three stones that bots offer under Swap2. A long search found each opening even, so
//! the weakest bot's offer is as fair as the strongest's. The lab's `gomoku-book` writes the file.

use super::{Point, Rule, SIDE};

/// A line has a rule, and then the three stones.
const FILE: &str = include_str!("book.txt");

/// The rule's openings, each as it is written.
pub fn openings(rule: Rule) -> impl Iterator<Item = Vec<Point>> {
    let lines = FILE.lines().filter_map(move |line| line.strip_prefix(rule.name()));
    lines.map(|stones| stones.split_whitespace().filter_map(|name| name.parse().ok()).collect())
}

/// The next stone of every opening that begins with `moves`, however it is turned or mirrored.
pub fn next_stones(rule: Rule, moves: &[Point]) -> Vec<Point> {
    let all = openings(rule).flat_map(|opening| symmetries(&opening));
    all.filter_map(|opening| opening.strip_prefix(moves)?.first().copied()).collect()
}

/// The same stones in each of the board's eight turns and mirror images.
pub fn symmetries(stones: &[Point]) -> [Vec<Point>; 8] {
    std::array::from_fn(|number| {
        let flip = |bit: usize, at| if number & bit == 0 { at } else { i32::from(SIDE) - 1 - at };
        let moved = |point: &Point| {
            let (column, row) = (flip(1, point.column()), flip(2, point.row()));
            if number & 4 == 0 { Point::at(column, row) } else { Point::at(row, column) }
        };
        stones.iter().filter_map(moved).collect()
    })
}
