//! Tournaments, their entrants and their pairings. Every change holds the lock on the tournament's row.

pub mod entrants;
pub mod lists;
pub mod rows;
pub mod seats;
