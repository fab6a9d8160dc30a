//! Gomoku's beginners. They count unbroken rows, and never ask whether a row has room to grow.

use game_core::Seat;
use game_core::gomoku_engine::{Direction, Grid, Point, Stone};
use serde_json::Value;

use super::script::{Beginner, Scorer};

pub const BEGINNERS: [Beginner; 3] = [
    Beginner { name: "builder", read: builder },
    Beginner { name: "straight-builder", read: straight_builder },
    Beginner { name: "blocker", read: blocker },
];

/// Lengthens its own longest row, and never blocks.
fn builder(_: Seat, view: &Value) -> Scorer<'_> {
    let (grid, own) = read(view);
    Box::new(move |action| longest_row(&grid, action, own, &Direction::ALL))
}

/// The same, but it does not know of diagonals.
fn straight_builder(_: Seat, view: &Value) -> Scorer<'_> {
    let ((grid, own), straight) = (read(view), [Direction::Across, Direction::Up]);
    Box::new(move |action| longest_row(&grid, action, own, &straight))
}

/// Makes five, or else blocks a five, or else lengthens its own longest row.
fn blocker(_: Seat, view: &Value) -> Scorer<'_> {
    let (grid, own) = read(view);
    Box::new(move |action| {
        match [own, own.other()].map(|stone| longest_row(&grid, action, stone, &Direction::ALL)) {
            [(5..), _] => 6,
            [_, (5..)] => 5,
            [length, _] => length,
        }
    })
}

/// The board, and the colour of the next stone.
fn read(view: &Value) -> (Grid, Stone) {
    let names = view["moves"].as_array().into_iter().flatten();
    let moves: Vec<Point> = names.filter_map(|name| name.as_str()?.parse().ok()).collect();
    (Grid::after(&moves), Stone::after(moves.len()))
}

/// The longest row that a stone would make there. A lone stone counts only near the centre.
fn longest_row(grid: &Grid, action: &str, stone: Stone, directions: &[Direction]) -> i64 {
    let Ok(point) = action.parse::<Point>() else { return 0 };
    match directions.iter().map(|&it| grid.run_length(point, it, stone)).max() {
        Some(length @ 2..) => length as i64,
        _ => (point.distance(Point::CENTRE) <= 2).into(),
    }
}
