//! The site's figures.
//!
//! All that happened is summed up by the [`quarter`] of an hour, as quarters add up to the days of
//! every time zone. Past quarters are kept as [`digests`], so that a year's figures need no reading
//! of a year's matches, and no move pays for statistics.

mod calendar;
mod digests;
mod figures;
mod online;
mod period;
mod quarter;
mod tally;

pub use self::digests::digest_past;
pub use self::figures::{Stats, compute};
pub use self::online::{note_online, noted_online};
pub use self::period::PeriodFilter;
