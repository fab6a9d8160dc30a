//! A full-width search of freestyle Gomoku, which has too many moves to try at a real table.
//!
//! It knows no threes, fours or forced replies. It only counts: to win with `n` more stones, a side
//! needs five points in a line that hold `5 - n` of its stones and none of the other side's.

use std::sync::LazyLock;

use game_core::Seat;
use game_core::gomoku_engine::Point;

use crate::Result;

const SIDE: i32 = 15;
const POINTS: usize = (SIDE * SIDE) as usize;
const FIVE: u8 = 5;

/// Every five points in a line.
static WINDOWS: LazyLock<Vec<[usize; 5]>> = LazyLock::new(|| {
    let mut windows = Vec::new();
    for (x, y) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y))) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if (0..SIDE).contains(&(x + 4 * right)) && (0..SIDE).contains(&(y + 4 * up)) {
                windows.push([0, 1, 2, 3, 4].map(|step| index(x + step * right, y + step * up)));
            }
        }
    }
    windows
});

static WINDOWS_THROUGH: LazyLock<[Vec<usize>; POINTS]> = LazyLock::new(|| {
    let through = |point| (0..WINDOWS.len()).filter(|&it| WINDOWS[it].contains(&point)).collect();
    std::array::from_fn(through)
});

pub struct FiveInARow {
    is_taken: [bool; POINTS],
    /// For each side, its stones in each window.
    counts: [Vec<u8>; 2],
    mover: Seat,
    attacker: Seat,
    pub nodes: u64,
}

impl FiveInARow {
    pub fn new(stones: &[String], attacker: Seat) -> Result<Self> {
        let counts = [(); 2].map(|()| vec![0; WINDOWS.len()]);
        let mut board = Self { is_taken: [false; POINTS], counts, mover: 0, attacker, nodes: 0 };
        for name in stones {
            let point: Point = name.parse()?;
            board.place(index(point.column(), point.row()));
        }
        Ok(board)
    }

    /// Whether the attacker makes five with so many more stones, whatever the other side does.
    pub fn attacker_wins(&mut self, stones: u8) -> bool {
        self.nodes += 1;
        let (attacks, fullest) = (self.mover == self.attacker, self.fullest(self.attacker));
        if fullest + stones < FIVE {
            return false;
        }
        if self.fullest(self.mover) == FIVE - 1 {
            return attacks;
        }
        // The points of the fullest windows come first. With no stone to spare, no other will do.
        let (mut points, no_spare) = (self.points_in_windows_of(fullest), fullest + stones == FIVE);
        let others = if attacks && no_spare { 0..0 } else { 0..POINTS };
        if !others.is_empty() && fullest > 2 {
            points.extend(self.points_in_windows_of(fullest - 1));
        }
        let mut is_tried = self.is_taken;
        for point in points.into_iter().chain(others) {
            if !std::mem::replace(&mut is_tried[point], true) {
                self.place(point);
                let wins = self.attacker_wins(stones - u8::from(attacks));
                self.take_back(point);
                if wins == attacks {
                    return wins;
                }
            }
        }
        !attacks
    }

    /// The stones of `side` in each window, or 0 where the other side has one.
    fn open_counts(&self, side: Seat) -> impl Iterator<Item = u8> {
        let both = self.counts[side].iter().zip(&self.counts[1 - side]);
        both.map(|(&own, &other)| if other == 0 { own } else { 0 })
    }

    fn fullest(&self, side: Seat) -> u8 {
        self.open_counts(side).fold(0, u8::max)
    }

    fn points_in_windows_of(&self, stones: u8) -> Vec<usize> {
        let windows = self.open_counts(self.attacker).zip(WINDOWS.iter());
        windows.filter(|&(count, _)| count == stones).flat_map(|(_, window)| *window).collect()
    }

    fn place(&mut self, point: usize) {
        self.is_taken[point] = true;
        WINDOWS_THROUGH[point].iter().for_each(|&window| self.counts[self.mover][window] += 1);
        self.mover = 1 - self.mover;
    }

    fn take_back(&mut self, point: usize) {
        self.mover = 1 - self.mover;
        WINDOWS_THROUGH[point].iter().for_each(|&window| self.counts[self.mover][window] -= 1);
        self.is_taken[point] = false;
    }
}

fn index(column: i32, row: i32) -> usize {
    (row * SIDE + column) as usize
}
