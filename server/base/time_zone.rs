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
    // People mean east by UTC+8. The library would read it as POSIX does, as west.
    if let Some(offset) = ["utc", "gmt"].iter().find_map(|prefix| name.strip_prefix(prefix))
        && !offset.is_empty()
    {
        name = offset.replace("++", "+").replace("+-", "-");
    }
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        name.insert(0, '+');
    }
    if name.starts_with(['+', '-']) && name.split(':').next().is_some_and(|hours| hours.len() == 2)
    {
        name.insert(1, '0');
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_means_what_people_mean_by_it() {
        let minutes = |name| parse(name).unwrap().0.to_offset(time::now().into()).seconds() / 60;
        for east in
            ["UTC+8", "utc 8", "UTC +8", "ＧＭＴ＋８", "UTC+08:00", "+8", "8", "Asia/Shanghai"]
        {
            assert_eq!(minutes(east), 480, "{east}");
        }
        assert_eq!(
            ["UTC-5", "GMT -3:30", "UTC", "GMT", "Etc/GMT+8"].map(minutes),
            [-300, -210, 0, 0, -480]
        );
        assert!(parse("UTC+8:07").is_err());
    }
}
