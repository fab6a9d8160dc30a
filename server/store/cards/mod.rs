//! Fantasy Kill's cards: the catalogue, each user's collection and deck, and the stakes of a match.

mod collection;
#[path = "../../api/routes/cards/collection.rs"]
mod routes;
#[path = "../../api/routes/cards/search.rs"]
mod search;
mod stakes;
#[path = "rows.rs"]
mod store;

pub use self::routes::{DealtCard, routes};
pub use self::stakes::{Trade, deck_to_seat, settle, shows_stake};
pub use self::store::{lock, won_and_deck};
