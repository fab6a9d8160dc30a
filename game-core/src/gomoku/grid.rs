//! The stones on the board, whatever order they came in.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::point::{Direction, Point, SLOTS};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn of_seat(seat: Seat) -> Self {
        Self::BOTH[seat]
    }

    /// The colour that plays once so many stones are down.
    pub fn after(stones: usize) -> Self {
        Self::BOTH[stones % 2]
    }

    pub fn seat(self) -> Seat {
        self as Seat
    }

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid([Option<Stone>; SLOTS]);

impl Default for Grid {
    fn default() -> Self {
        Self([None; SLOTS])
    }
}

impl Grid {
    /// The board after `moves`, black's first.
    pub fn after(moves: &[Point]) -> Self {
        let mut grid = Self::default();
        for (number, &point) in moves.iter().enumerate() {
            grid[point] = Some(Stone::after(number));
        }
        grid
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        Point::all().filter_map(|point| Some((point, self[point]?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self[point].is_none())
    }

    /// The unbroken row that `stone` makes, or would make, on `point`, as steps from that point.
    pub fn run(&self, point: Point, direction: Direction, stone: Stone) -> RangeInclusive<i32> {
        let is_own =
            |steps| point.along(direction, steps).is_some_and(|it| self[it] == Some(stone));
        let reach = |sign: i32| (1..).take_while(|steps| is_own(steps * sign)).count() as i32;
        -reach(-1)..=reach(1)
    }

    /// The length of [`Grid::run`].
    pub fn run_length(&self, point: Point, direction: Direction, stone: Stone) -> usize {
        self.run(point, direction, stone).count()
    }
}

impl Index<Point> for Grid {
    type Output = Option<Stone>;

    fn index(&self, point: Point) -> &Option<Stone> {
        &self.0[point.index()]
    }
}

impl IndexMut<Point> for Grid {
    fn index_mut(&mut self, point: Point) -> &mut Option<Stone> {
        &mut self.0[point.index()]
    }
}
