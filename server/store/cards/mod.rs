//! Each user's Fantasy Kill cards and deck, and the stakes of a match.

mod collection;
mod rows;
mod stakes;

pub use self::collection::card_ids;
pub use self::rows::{lock, read, read_locked, save_deck, won_and_deck};
pub use self::stakes::{deck_to_seat, trade, unstaked_deck};
