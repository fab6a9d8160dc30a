//! The rungs. After a change, measure them again with the lab's `ladder`.

use super::careless::Habits;

#[derive(Clone, Copy)]
pub enum Rung {
    Careless(Habits),
    /// As `normal`, it looks so many turns ahead, and misjudges each move by up to `error`.
    Lookahead {
        depth: i32,
        error: i32,
    },
    /// `hard`'s search, without the solved endings.
    Search {
        nodes: u64,
    },
}

pub const RUNGS: [Rung; 12] = [
    Rung::Careless(Habits { misses_prey: 96, misses_danger: 100, charges: 100 }),
    Rung::Careless(Habits { misses_prey: 89, misses_danger: 100, charges: 100 }),
    Rung::Careless(Habits { misses_prey: 76, misses_danger: 100, charges: 80 }),
    Rung::Careless(Habits { misses_prey: 48, misses_danger: 90, charges: 60 }),
    Rung::Careless(Habits { misses_prey: 18, misses_danger: 52, charges: 25 }),
    Rung::Careless(Habits { misses_prey: 2, misses_danger: 8, charges: 2 }),
    Rung::Lookahead { depth: 1, error: 6_500 },
    Rung::Lookahead { depth: 2, error: 6_000 },
    Rung::Lookahead { depth: 2, error: 2_800 },
    Rung::Lookahead { depth: 2, error: 300 },
    Rung::Search { nodes: 3_000 },
    Rung::Search { nodes: 100_000 },
];
