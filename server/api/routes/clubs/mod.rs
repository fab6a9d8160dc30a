//! Clubs. A club that the caller is not in is `not_found`, whatever is asked of it.

mod access;
pub mod export;
pub mod games;
pub mod joining;
pub mod members;
pub mod pupils;
pub mod reports;
pub mod settings;
