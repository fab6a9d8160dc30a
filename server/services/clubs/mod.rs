//! What a club's leaders do that reaches beyond the club's own tables.

pub mod closing;
pub mod seating;
pub mod sign_in_cards;
