//! The lowest rungs. They weigh a point much as `easy` does, but only by the rows that they notice.

use super::board::Board;
use super::easy::{ERROR, worth};
use super::shapes::Shape;
use super::{Direction, Point, root_moves};
use crate::seed::SeededRng;

/// How often a bot overlooks the rows of one direction for a turn, in percent. A diagonal has two
/// such chances to be overlooked.
#[derive(Clone, Copy)]
pub struct Habits {
    /// It does not see that a row of its own is longer than a pair. It always sees its own five.
    pub misses_own_row: u8,
    /// It does not see an enemy row that is short of four.
    pub misses_three: u8,
    /// It does not see an enemy four.
    pub misses_four: u8,
}

impl Habits {
    pub fn choose(self, board: &mut Board, rng: &mut SeededRng) -> Option<Point> {
        let own = board.mover();
        let [misses_own_row, misses_three, misses_four] =
            [self.misses_own_row, self.misses_three, self.misses_four].map(|it| missed(it, rng));
        root_moves::nearby(board, rng).into_iter().max_by_key(|&point| {
            let [made, spoilt] = [own, own.other()].map(|it| board.cell(point).shapes(it).each());
            let on_line = |line: usize| {
                let made = match made[line] {
                    // Not even two blocks at once are worth as much as the win.
                    Shape::Five => 4 * worth(Shape::Five),
                    shape if misses_own_row[line] => worth_as_pair(shape),
                    shape => worth(shape),
                };
                let misses = if spoilt[line] == Shape::Five { misses_four } else { misses_three };
                made + if misses[line] { 0 } else { worth(spoilt[line]) / 2 }
            };
            (0..Direction::ALL.len()).map(on_line).sum::<usize>() + rng.below(ERROR)
        })
    }
}

/// For each direction, whether it is overlooked.
fn missed(percent: u8, rng: &mut SeededRng) -> [bool; 4] {
    Direction::ALL.map(|direction| {
        let is_diagonal = matches!(direction, Direction::Rising | Direction::Falling);
        rng.happens(percent) || (is_diagonal && rng.happens(percent))
    })
}

/// A bot that has lost sight of a longer row would sooner start a new pair.
fn worth_as_pair(shape: Shape) -> usize {
    if shape <= Shape::WideTwo { worth(shape) } else { 0 }
}
