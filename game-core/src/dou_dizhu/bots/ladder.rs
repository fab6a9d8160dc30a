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
    careless(58, 68, 68, 46),
    careless(44, 53, 53, 31),
    careless(28, 34, 34, 17),
    Rung::Policy { error: 1.4 },
    Rung::Policy { error: 0.62 },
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
