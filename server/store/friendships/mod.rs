//! Friends: the `friendships` and `friend_settings` tables.

mod games;
mod requests;
mod rows;
pub mod settings;

pub use self::games::{child_may_watch, games_in_progress};
pub use self::requests::{Asker, ask, end, end_for_block, withdraw_requests};
pub use self::rows::{Contact, FriendStatus, are_friends, contact, contacts};
pub(super) use self::rows::{MyFriendship, all_of};
