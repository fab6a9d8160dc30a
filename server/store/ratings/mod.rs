//! Ratings: one for each user and game, changed only by settling a rated match.

mod history;
mod leaderboard;
mod model;
mod provisional;
mod settle;

pub use self::history::{MatchRatings, RatingChange, changes_of_user, of_match};
pub use self::leaderboard::{Board, Leaderboard, leaderboard, update_hidden};
pub use self::model::FIRST_RATING;
pub use self::provisional::Certainty;
pub use self::settle::{lock, may_be_rated, settle};
