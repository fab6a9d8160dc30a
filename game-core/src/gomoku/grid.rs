//! The stones on the board, whatever order they came in.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::point::{Direction, Point, SLOTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The colour that plays once so many stones are down.
    pub fn after(stones: usize) -> Self {
        Self::BOTH[stones % 2]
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

    /// Whether `stone` has five or more in a row anywhere. It has no branches, so that many points
    /// are tested at once. The sixteenth column is empty, and ends each row.
    pub(super) fn has_five(&self, stone: Stone) -> bool {
        const STEPS: [usize; 4] = [1, 15, 16, 17];
        let mut is_own = [false; SLOTS + 4 * 17];
        for (is_own, &slot) in is_own.iter_mut().zip(&self.0) {
            *is_own = slot == Some(stone);
        }
        let starts_five = |start: usize, step: usize| {
            (0..5).fold(true, |all, number| all & is_own[start + number * step])
        };
        (0..SLOTS).fold(false, |found, start| {
            STEPS.iter().fold(found, |found, &step| found | starts_five(start, step))
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_in_a_row_is_found_anywhere_and_four_never_is() {
        for (start, direction) in Point::all().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
            let mut grid = Grid::default();
            for (stones, point) in (1..).zip((0..6).map_while(|it| start.along(direction, it))) {
                grid[point] = Some(Stone::White);
                assert_eq!(Stone::BOTH.map(|it| grid.has_five(it)), [false, stones >= 5]);
            }
        }
    }
}
