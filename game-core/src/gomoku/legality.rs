//! What wins, and where a stone may go, under each of the three rules.

use super::fouls::foul;
use super::grid::{Grid, Stone};
use super::options::Rule;
use super::point::{Direction, Point};
use crate::Refusal;

const OCCUPIED: Refusal = Refusal::new("occupied", "a stone is on that point already");

impl Rule {
    /// Whether `stone` wins only with exactly five, and not with more.
    pub fn needs_exactly_five(self, stone: Stone) -> bool {
        self == Self::Standard || self.has_fouls(stone)
    }

    pub fn has_fouls(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Stone::Black
    }

    /// The winning row that the stone on `point` is part of, from one end to the other.
    pub fn line_through(self, grid: &Grid, point: Point) -> Option<Vec<Point>> {
        let stone = grid[point]?;
        let wins = |&direction: &Direction| match grid.run_length(point, direction, stone) {
            5 => true,
            6.. => !self.needs_exactly_five(stone),
            _ => false,
        };
        let direction = Direction::ALL.into_iter().find(wins)?;
        grid.run(point, direction, stone).map(|steps| point.along(direction, steps)).collect()
    }

    /// Whether someone has a winning row, anywhere.
    pub fn is_won(self, grid: &Grid) -> bool {
        Stone::BOTH.into_iter().any(|stone| grid.has_five(stone))
            && grid.stones().any(|(point, _)| self.line_through(grid, point).is_some())
    }

    /// Says why `stone` may not go on `point`, in a game that is not won yet.
    pub fn check(self, grid: &Grid, stone: Stone, point: Point) -> Result<(), Refusal> {
        if grid[point].is_some() {
            return Err(OCCUPIED);
        }
        match self.has_fouls(stone).then(|| foul(&mut grid.clone(), point)).flatten() {
            Some(refusal) => Err(refusal),
            None => Ok(()),
        }
    }

    /// The points open to `stone`, in a game that is not won yet.
    pub fn open_points(self, grid: &Grid, stone: Stone) -> impl Iterator<Item = Point> {
        let has_fouls = self.has_fouls(stone);
        grid.empty_points().filter(move |&it| !has_fouls || self.check(grid, stone, it).is_ok())
    }

    /// The empty points that are closed to `stone`.
    pub fn forbidden(self, grid: &Grid, stone: Stone) -> Vec<Point> {
        grid.empty_points().filter(|&point| self.check(grid, stone, point).is_err()).collect()
    }
}
