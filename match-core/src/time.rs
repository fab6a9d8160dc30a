//! Wall-clock time, as it is stored and sent.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Serialize, Serializer};

pub const HOUR: Duration = Duration::from_secs(3600);
pub const DAY: Duration = Duration::from_secs(24 * 3600);

/// Milliseconds since 1970, UTC. It is sent as RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The time since `earlier`, or zero if that is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }

    /// The start of the quarter, hour or UTC day that this is in.
    pub fn floor(self, unit: Duration) -> Self {
        Self(self.0 - self.0.rem_euclid(unit.as_millis() as i64))
    }

    pub fn from_rfc3339(text: &str) -> Option<Self> {
        text.parse::<jiff::Timestamp>().ok().map(Self::from)
    }

    pub fn to_rfc3339(self) -> String {
        jiff::Timestamp::from(self).to_string()
    }
}

pub(crate) fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}

impl From<jiff::Timestamp> for Timestamp {
    fn from(time: jiff::Timestamp) -> Self {
        Self(time.as_millisecond())
    }
}

impl From<Timestamp> for jiff::Timestamp {
    fn from(time: Timestamp) -> Self {
        let nearest = if time.0 < 0 { Self::MIN } else { Self::MAX };
        Self::from_millisecond(time.0).unwrap_or(nearest)
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_millis() as i64)
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_rfc3339())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rfc3339_keeps_milliseconds_and_reads_offsets() {
        assert_eq!(Timestamp(1_700_000_000_250).to_rfc3339(), "2023-11-14T22:13:20.25Z");
        let in_beijing = Timestamp::from_rfc3339("2023-11-15T06:13:20.25+08:00");
        assert_eq!(in_beijing, Some(Timestamp(1_700_000_000_250)));
    }
}
