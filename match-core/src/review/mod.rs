//! Reviews: after a match, the strongest bot grades a player's moves from what they could see.

mod grades;
mod turns;

pub use self::grades::{Appraised, Grade, GradedMove, worst_moves};
pub use self::turns::{Turn, turns_of_seat};
