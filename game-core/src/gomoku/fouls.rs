//! The points that renju forbids to black.

use super::grid::Grid;
use super::grid::Stone::Black;
use super::point::{Direction, Point};
use crate::Refusal;

const OVERLINE: Refusal = Refusal::new("overline", "black may not make six or more in a row");
const DOUBLE_FOUR: Refusal = Refusal::new("double_four", "black may not make two fours at once");
const DOUBLE_THREE: Refusal =
    Refusal::new("double_three", "black may not make two open threes at once");

/// Why black may not play on the empty `point`, if it may not. It tries stones out on `grid`, and
/// leaves it as it was.
pub fn foul(grid: &mut Grid, point: Point) -> Option<Refusal> {
    if makes_five(grid, point) {
        return None;
    }
    if Direction::ALL.iter().any(|&direction| grid.run_length(point, direction, Black) > 5) {
        return Some(OVERLINE);
    }
    with_black_on(grid, point, |grid| {
        let fours = Direction::ALL.map(|direction| fours(grid, point, direction));
        if fours.iter().sum::<usize>() >= 2 {
            return Some(DOUBLE_FOUR);
        }
        has_two_real_threes(grid, point).then_some(DOUBLE_THREE)
    })
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    Direction::ALL.iter().any(|&direction| grid.run_length(point, direction, Black) == 5)
}

fn with_black_on<T>(grid: &mut Grid, point: Point, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid[point] = Some(Black);
    let seen = look(grid);
    grid[point] = None;
    seen
}

/// The empty points at the two ends of the black row through `point`. Only a stone on one of
/// these joins that row.
fn open_ends(grid: &Grid, point: Point, direction: Direction) -> [Option<Point>; 2] {
    let run = grid.run(point, direction, Black);
    [run.start() - 1, run.end() + 1]
        .map(|steps| point.along(direction, steps).filter(|&end| grid[end].is_none()))
}

/// The ends that would turn the row through `point` into exactly five.
fn ways_to_five(grid: &Grid, point: Point, direction: Direction) -> usize {
    let ends = open_ends(grid, point, direction).into_iter().flatten();
    ends.filter(|&end| grid.run_length(end, direction, Black) == 5).count()
}

fn is_straight_four(grid: &Grid, point: Point, direction: Direction) -> bool {
    grid.run_length(point, direction, Black) == 4 && ways_to_five(grid, point, direction) == 2
}

/// The fours through `point` on one line. A straight four has two ways to five, yet is one four.
fn fours(grid: &Grid, point: Point, direction: Direction) -> usize {
    if is_straight_four(grid, point, direction) { 1 } else { ways_to_five(grid, point, direction) }
}

fn has_two_real_threes(grid: &mut Grid, point: Point) -> bool {
    // For each line, the points that would turn its three into a straight four.
    let threes = Direction::ALL.map(|direction| {
        open_ends(grid, point, direction).map(|end| {
            end.filter(|&end| with_black_on(grid, end, |it| is_straight_four(it, end, direction)))
        })
    });
    let threes = threes.iter().filter(|ends| ends.iter().any(Option::is_some));
    // Judging a three recurses, so it waits until there are two to judge.
    if threes.clone().count() < 2 {
        return false;
    }
    let mut is_playable = |&end: &Point| !makes_five(grid, end) && foul(grid, end).is_none();
    threes.filter(|ends| ends.iter().flatten().any(&mut is_playable)).nth(1).is_some()
}
