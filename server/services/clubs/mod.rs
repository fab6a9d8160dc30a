//! What a club's leaders do that reaches beyond the club's own tables.

pub mod cards;
pub mod closing;
pub mod seating;
