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
#[path = "../../cli/stats.rs"]
mod print;
mod quarter;
mod tally;

pub use self::digests::keep_up as keep_digests;
pub use self::figures::{Stats, work_out};
pub use self::online::{keep_noting as keep_noting_online, note as note_online};
pub use self::period::Filter;
pub use self::print::{Options as PrintOptions, run as print};
