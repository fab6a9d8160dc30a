//! Telling overload from a hiccup, by how long moves wait to be stored. That wait grows whether it
//! is the processor or the database that has run out.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// About ten times the usual wait, and still too short to spoil a game.
const SLOW: Duration = Duration::from_millis(200);
/// It is overload once so many groups in a row, over at least so long, were slow.
const SLOW_GROUPS: u32 = 4;
const SLOW_FOR: Duration = Duration::from_secs(2);
/// With no group for this long, nothing is waiting any more.
const QUIET: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Overload(Mutex<Option<SlowRun>>);

struct SlowRun {
    since: Instant,
    until: Instant,
    groups: u32,
}

impl Overload {
    /// The oldest change of a group was handed over at `asked`, and is answered `now`.
    pub fn note_group(&self, asked: Instant, now: Instant) {
        let mut run = self.0.lock();
        let earlier = run.take().filter(|run| asked < run.until + QUIET);
        if now - asked >= SLOW {
            let (since, groups) = earlier.map_or((asked, 0), |run| (run.since, run.groups));
            *run = Some(SlowRun { since, until: now, groups: groups + 1 });
        }
    }

    pub fn holds_at(&self, now: Instant) -> bool {
        self.0.lock().as_ref().is_some_and(|run| {
            run.groups >= SLOW_GROUPS
                && run.until - run.since >= SLOW_FOR
                && now < run.until + QUIET
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After groups that each came `gap_ms` after the last, and waited so long.
    fn holds_after(waits_ms: &[u64], gap_ms: u64) -> bool {
        let (overload, mut now) = (Overload::default(), Instant::now());
        for &wait in waits_ms {
            let asked = now;
            now += Duration::from_millis(wait);
            overload.note_group(asked, now);
            now += Duration::from_millis(gap_ms);
        }
        overload.holds_at(now)
    }

    #[test]
    fn only_a_run_of_slow_groups_is_overload_and_one_quick_group_or_a_lull_ends_it() {
        assert!(holds_after(&[200; 10], 0));
        assert!(!holds_after(&[200; 9], 0));
        assert!(!holds_after(&[199; 50], 0));
        assert!(!holds_after(&[5000, 5000, 300], 0));
        assert!(!holds_after(&[900, 900, 900, 900, 20], 0));
        assert!(!holds_after(&[900; 10], 2000));
    }
}
