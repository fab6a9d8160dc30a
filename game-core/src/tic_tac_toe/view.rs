//! What a seat or a spectator sees, which in this game is the whole board.

use serde::{Deserialize, Serialize};

use crate::Seat;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The seat that has marked each cell.
    pub cells: [Option<Seat>; 9],
}

impl View {
    /// The seat with three in a row.
    pub fn winner(&self) -> Option<Seat> {
        LINES.iter().find_map(|line| {
            let [first, second, third] = line.map(|cell| self.cells[cell]);
            first.filter(|_| first == second && second == third)
        })
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.cells.iter().all(Option::is_some)
    }

    pub fn turn(&self) -> Seat {
        self.cells.iter().flatten().count() % 2
    }

    /// Refuses a view from outside whose marks were not made in turn.
    pub fn check_is_possible(&self) -> Result<(), String> {
        let marks = || self.cells.iter().flatten();
        if marks().any(|&seat| seat > 1) {
            return Err("a mark is 0 or 1".to_owned());
        }
        if marks().filter(|&&seat| seat == 1).count() != marks().count() / 2 {
            return Err("the seats take turns, and seat 0 starts".to_owned());
        }
        Ok(())
    }
}
