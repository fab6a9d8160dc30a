//! Whose days are meant.

use std::ops::Range;

use jiff::civil::Date;
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;

use super::problem::{Problem, Result};
use super::text;
use super::time::{self, Timestamp};

/// Not always midnight, which a change of the clocks may skip.
pub fn start_of(date: Date, zone: &TimeZone) -> Timestamp {
    let beyond = if date.year() < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
    zone.to_timestamp(date.into()).unwrap_or(beyond).into()
}

/// The zone that a request's `time_zone` names, and its usual spelling.
pub fn parse(given: &str) -> Result<(TimeZone, String)> {
    // A + arrives as a space unless it was percent-encoded.
    let mut name = text::fold(given).replace(' ', "+");
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        name.insert(0, '+');
    }
    let is_in_quarters = |zone: &TimeZone| zone.to_offset(time::now().into()).seconds() % 900 == 0;
    let zone = DateTimeParser::new().parse_time_zone(&name).ok().filter(is_in_quarters);
    let zone = zone.ok_or_else(|| {
        let detail = format!("{given:?} is neither like Asia/Shanghai nor like +08:00 or +05:45");
        Problem::invalid("time_zone", detail)
    })?;
    let name = zone.iana_name().map_or(name, str::to_owned);
    Ok((zone, name))
}

/// The start of the day that `at` is in, and of the next.
pub fn day_around(at: Timestamp, zone: &TimeZone) -> Range<Timestamp> {
    let date = zone.to_datetime(at.into()).date();
    start_of(date, zone)..start_of(date.tomorrow().unwrap_or(date), zone)
}
