//! Fantasy Kill's catalogue, collections and decks.

pub mod collection;
pub mod search;
