//! When the server was last unable to take moves, so that nobody is charged for that time.

use std::time::Duration;

use parking_lot::Mutex;

use crate::base::time::Timestamp;

/// A longer gap between beats means that the database hung, the process was frozen, the machine
/// slept, or its clock jumped.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

pub struct Uptime(Mutex<Beats>);

struct Beats {
    last: Timestamp,
    up_since: Timestamp,
}

impl Uptime {
    pub fn since(start: Timestamp) -> Self {
        Self(Mutex::new(Beats { last: start, up_since: start }))
    }

    /// The database has just answered.
    pub fn beat(&self, now: Timestamp) {
        let up_since = self.up_since(now);
        *self.0.lock() = Beats { last: now, up_since };
    }

    /// The database has just failed to answer.
    pub fn fail(&self, now: Timestamp) {
        self.0.lock().up_since = now;
    }

    /// The end of the latest outage, which is `now` in the midst of one.
    pub fn up_since(&self, now: Timestamp) -> Timestamp {
        let beats = self.0.lock();
        let gap = now.since(beats.last).max(beats.last.since(now));
        if gap > LONGEST_SILENCE { now } else { beats.up_since }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silence_is_an_outage_until_the_next_beat() {
        let uptime = Uptime::since(Timestamp(0));
        uptime.beat(Timestamp(1_000));
        assert_eq!(uptime.up_since(Timestamp(2_500)), Timestamp(0));
        assert_eq!(uptime.up_since(Timestamp(9_000)), Timestamp(9_000));
        uptime.beat(Timestamp(10_000));
        uptime.beat(Timestamp(11_000));
        assert_eq!(uptime.up_since(Timestamp(11_500)), Timestamp(10_000));
        assert_eq!(uptime.up_since(Timestamp(4_000)), Timestamp(4_000));
    }
}
