//! The rungs. After a change, measure them again with the lab's `ladder`.

use super::careless::Habits;

#[derive(Clone, Copy)]
pub enum Rung {
    Careless(Habits),
    /// As `normal`, it plays what its network rates best, but it misjudges each move by up to
    /// `error`. A win is worth 2 more than a loss.
    Policy {
        error: f32,
    },
    /// `hard`'s search.
    Search {
        nodes: u64,
    },
}

pub const RUNGS: [Rung; 7] = [
    careless(70, 80, 80, 60),
    careless(56, 66, 66, 44),
    careless(40, 48, 48, 27),
    careless(20, 25, 25, 11),
    Rung::Policy { error: 1.1 },
    Rung::Policy { error: 0.5 },
    Rung::Search { nodes: 20_000 },
];

const fn careless(
    overbids: u8,
    misses_combinations: u8,
    forgets_partner: u8,
    spends_high_cards: u8,
) -> Rung {
    Rung::Careless(Habits { overbids, misses_combinations, forgets_partner, spends_high_cards })
}
