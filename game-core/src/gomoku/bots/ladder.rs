//! The rungs. After a change, measure them again with the lab's `ladder`.

use super::careless::Habits;

#[derive(Clone, Copy)]
pub enum Rung {
    Careless(Habits),
    /// As `normal`, it takes a short look ahead. With nothing threatened, it overlooks this
    /// percentage of the points.
    Lookahead {
        overlooks: u8,
    },
    /// `hard`'s search, with the same oversight. Without any, a short search would repeat a few
    /// games over and over, and a player could learn one by heart.
    Search {
        nodes: u64,
        overlooks: u8,
    },
}

pub const RUNGS: [Rung; 12] = [
    Rung::Careless(Habits { misses_own_row: 47, misses_three: 85, misses_four: 90 }),
    Rung::Careless(Habits { misses_own_row: 32, misses_three: 48, misses_four: 33 }),
    Rung::Careless(Habits { misses_own_row: 18, misses_three: 26, misses_four: 10 }),
    Rung::Careless(Habits { misses_own_row: 6, misses_three: 9, misses_four: 2 }),
    Rung::Lookahead { overlooks: 81 },
    Rung::Lookahead { overlooks: 60 },
    Rung::Lookahead { overlooks: 0 },
    Rung::Search { nodes: 45, overlooks: 12 },
    Rung::Search { nodes: 220, overlooks: 10 },
    Rung::Search { nodes: 800, overlooks: 8 },
    Rung::Search { nodes: 3_500, overlooks: 6 },
    Rung::Search { nodes: 20_000, overlooks: 0 },
];
