//! When this server was unable to take moves, so that nobody is charged for that time.

use std::collections::VecDeque;
use std::time::Duration;

use match_core::Outage;
use parking_lot::Mutex;

use crate::base::time::Timestamp;

/// A longer gap between beats means that the database hung, the process was frozen, the machine
/// slept, or its clock jumped.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);
/// A match in memory asks whenever it steps, so it never needs more.
const OUTAGES_KEPT: usize = 256;

pub struct Uptime(Mutex<Beats>);

struct Beats {
    last: Timestamp,
    /// Whether anything has failed since then.
    has_failed: bool,
    up_since: Timestamp,
    /// Those that are over, the oldest first.
    outages: VecDeque<Outage>,
}

impl Beats {
    fn is_silent(&self, now: Timestamp) -> bool {
        now.since(self.last).max(self.last.since(now)) > LONGEST_SILENCE
    }

    fn ongoing_outage(&self, now: Timestamp) -> Option<Outage> {
        (self.has_failed || self.is_silent(now)).then_some(Outage { from: self.last, until: now })
    }
}

impl Uptime {
    pub fn since(start: Timestamp) -> Self {
        let outages = VecDeque::new();
        Self(Mutex::new(Beats { last: start, has_failed: false, up_since: start, outages }))
    }

    /// Moves could be taken just now.
    pub fn beat(&self, now: Timestamp) {
        let mut beats = self.0.lock();
        if beats.is_silent(now) {
            beats.up_since = now;
        }
        if let Some(outage) = beats.ongoing_outage(now) {
            // A clock that was put back leaves outages that have not happened yet.
            beats.outages.retain(|earlier| earlier.until <= now);
            if beats.outages.len() == OUTAGES_KEPT {
                beats.outages.pop_front();
            }
            beats.outages.push_back(outage);
        }
        (beats.last, beats.has_failed) = (now, false);
    }

    /// The database or Redis has just failed to answer.
    pub fn fail(&self, now: Timestamp) {
        let mut beats = self.0.lock();
        (beats.up_since, beats.has_failed) = (now, true);
    }

    /// The end of the latest outage, which is `now` in the midst of one.
    pub fn up_since(&self, now: Timestamp) -> Timestamp {
        let beats = self.0.lock();
        if beats.is_silent(now) { now } else { beats.up_since }
    }

    pub fn is_down(&self, now: Timestamp) -> bool {
        self.0.lock().ongoing_outage(now).is_some()
    }

    /// As much of each outage as lies after `since`, the newest first.
    pub fn outages(&self, since: Timestamp, now: Timestamp) -> Vec<Outage> {
        let beats = self.0.lock();
        let all = beats.ongoing_outage(now).into_iter().chain(beats.outages.iter().rev().copied());
        all.take_while(|outage| outage.until > since)
            .map(|outage| Outage { from: outage.from.max(since), until: outage.until.min(now) })
            .collect()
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

        uptime.fail(Timestamp(11_200));
        let span = |from, until| Outage { from: Timestamp(from), until: Timestamp(until) };
        let outages = uptime.outages(Timestamp(3_000), Timestamp(11_400));
        assert_eq!(outages, [span(11_000, 11_400), span(3_000, 10_000)]);
        uptime.beat(Timestamp(11_500));
        assert_eq!(uptime.outages(Timestamp(10_000), Timestamp(12_000)), [span(11_000, 11_500)]);
    }
}
