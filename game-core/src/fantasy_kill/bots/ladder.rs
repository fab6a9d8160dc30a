//! The rungs. After a change, measure them again with the lab's `ladder`.

use super::careless::Habits;

#[derive(Clone, Copy)]
pub enum Rung {
    Careless(Habits),
    /// It looks at its card and so many `replies`, and misjudges each move by up to `error` points.
    /// It plays as `hard` once no more than `solves_from` cells are empty.
    Lookahead {
        replies: u32,
        error: u8,
        solves_from: usize,
    },
    /// `hard`'s search.
    Search,
}

impl Rung {
    /// What it may spend on solving. Only the top rung can be stopped, so the others get no more
    /// than a slow phone searches in half a second.
    pub fn nodes(self) -> u64 {
        if matches!(self, Self::Search) { 200_000 } else { 50_000 }
    }
}

pub const RUNGS: [Rung; 8] = [
    Rung::Careless(Habits { misses_captures: 100, shies_away: 100 }),
    Rung::Careless(Habits { misses_captures: 65, shies_away: 22 }),
    Rung::Lookahead { replies: 1, error: 11, solves_from: 0 },
    Rung::Lookahead { replies: 1, error: 1, solves_from: 0 },
    Rung::Lookahead { replies: 2, error: 6, solves_from: 0 },
    Rung::Lookahead { replies: 1, error: 0, solves_from: 5 },
    Rung::Lookahead { replies: 1, error: 0, solves_from: 7 },
    Rung::Search,
];
