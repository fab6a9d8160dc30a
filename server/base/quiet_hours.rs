//! The hours of each day in which a device is left alone.

use jiff::civil::Time;
use jiff::tz::TimeZone;

use super::problem::{Problem, Result};
use super::time::Timestamp;
use super::{text, time_zone};

pub struct QuietHours {
    from: Time,
    until: Time,
    zone: TimeZone,
}

impl QuietHours {
    /// `None` if neither time is given.
    pub fn parse(from: Option<&str>, until: Option<&str>, zone: &str) -> Result<Option<Self>> {
        if from.is_none() && until.is_none() {
            return Ok(None);
        }
        let (from, until) = (parse_time("quiet_from", from)?, parse_time("quiet_until", until)?);
        if from == until {
            let detail = "quiet hours cannot end when they begin; leave both out to have none";
            return Err(Problem::invalid("quiet_until", detail));
        }
        Ok(Some(Self { from, until, zone: time_zone::parse(zone)?.0 }))
    }

    /// The start and the end, each such as `08:00`.
    pub fn times(&self) -> (String, String) {
        let write = |time: Time| time.strftime("%H:%M").to_string();
        (write(self.from), write(self.until))
    }

    /// When the quiet hours that `now` is in end, if it is in any.
    pub fn end(&self, now: Timestamp) -> Option<Timestamp> {
        let end = self.next(self.until, now);
        (end < self.next_start(now)).then_some(end)
    }

    pub fn next_start(&self, now: Timestamp) -> Timestamp {
        self.next(self.from, now)
    }

    /// The first moment after `now` at which the zone's clocks show `time`.
    fn next(&self, time: Time, now: Timestamp) -> Timestamp {
        let today = self.zone.to_datetime(now.into()).date();
        let days = [today, today.tomorrow().unwrap_or(today)].into_iter();
        let moments = days.filter_map(|day| self.zone.to_timestamp(day.to_datetime(time)).ok());
        moments.map(Timestamp::from).find(|&moment| moment > now).unwrap_or(now)
    }
}

fn parse_time(field: &str, given: Option<&str>) -> Result<Time> {
    let parsed = given.and_then(|given| Time::strptime("%H:%M", text::fold(given)).ok());
    parsed.ok_or_else(|| Problem::invalid(field, format!("{field} is a time such as 21:00")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end(from: &str, until: &str, zone: &str, now: &str) -> Option<Timestamp> {
        QuietHours::parse(Some(from), Some(until), zone).unwrap().unwrap().end(at(now).unwrap())
    }

    fn at(time: &str) -> Option<Timestamp> {
        Some(Timestamp::from_rfc3339(time).unwrap())
    }

    #[test]
    fn a_night_runs_over_midnight_in_its_own_zone() {
        let night = |now| end("２１：００", "8:00", "Asia/Shanghai", now);
        let morning = at("2026-05-02T08:00:00+08:00");
        assert_eq!(night("2026-05-01T20:59:59+08:00"), None);
        assert_eq!(night("2026-05-01T21:00:00+08:00"), morning);
        assert_eq!(night("2026-05-02T07:59:59+08:00"), morning);
        assert_eq!(night("2026-05-02T08:00:00+08:00"), None);
    }

    #[test]
    fn quiet_hours_may_lie_within_a_day_and_follow_a_change_of_the_clocks() {
        let nap = |now| end("13:00", "15:00", "UTC", now);
        assert_eq!(nap("2026-05-01T14:00:00Z"), at("2026-05-01T15:00:00Z"));
        assert_eq!([nap("2026-05-01T12:00:00Z"), nap("2026-05-01T23:00:00Z")], [None, None]);
        let short_night = end("21:00", "08:00", "Europe/Berlin", "2026-03-28T22:00:00+01:00");
        assert_eq!(short_night, at("2026-03-29T08:00:00+02:00"));
    }
}
