//! Fantasy Kill's cards: the catalogue, each user's collection and deck, and the stakes of a match.

mod collection;
mod routes;
mod search;
mod stakes;
mod store;

pub use self::routes::{DealtCard, routes};
pub use self::stakes::{Trade, deck_to_seat, settle, shows_stake};
pub use self::store::{lock, won_and_deck};
