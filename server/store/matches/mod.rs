//! Matches in the database.

mod alarms;
pub mod challenges;
mod claims;
pub mod club_games;
mod consequences;
mod create;
mod endings;
mod idempotency;
mod lists;
mod load;
mod log;
mod look_up;
mod match_log;
#[cfg(test)]
mod match_log_tests;
mod notices;
mod offline;
mod rematch;
mod seat_rows;
mod seats;
mod summary;
mod tails;
mod update;
mod write_error;

pub use self::alarms::{AT_ONCE, FREE_MATCHES, due_for_waking, wake_unclaimed};
pub use self::claims::{Claim, claim};
pub use self::create::{create, insert, insert_many};
pub use self::idempotency::{IDEMPOTENCY_KEY, Idempotency, created_earlier};
pub use self::lists::{
    in_lobby, kept_for, latest_ids_of_user, of_user, on_profile, summary_of, unfinished,
    unfinished_ids_of_user, waiting_in_lobby,
};
pub use self::load::{LoadError, load};
pub use self::log::{unpack_journal_row, unpack_log};
pub use self::look_up::{id_for_code, outline, row_of};
pub use self::match_log::MatchLog;
pub use self::notices::Notices;
pub use self::offline::{OfflineMatch, sent_earlier, store_offline};
pub use self::rematch::{rematch_facts, wish_terms};
pub use self::seat_rows::{brought_to, occupants, own_seat};
pub use self::seats::read_decks_ahead;
pub use self::update::{Alarm, MatchUpdate};
pub use self::write_error::WriteError;
