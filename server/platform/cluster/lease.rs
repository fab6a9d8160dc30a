//! A node's own reckoning of its lease, which ends no later than the database's does.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A dead node's matches wait about this long. A node that stalls for less keeps them.
pub const LENGTH: Duration = Duration::from_secs(5);
/// After an outage of the database every lease has run out, and the others need time to renew.
const TIME_TO_SETTLE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Lease(Mutex<Terms>);

/// A term is an unbroken run of renewals. What a node knew of a match holds only within one.
#[derive(Default)]
struct Terms {
    count: u32,
    /// When the latest began, and when it ends.
    latest: Option<(Instant, Instant)>,
}

impl Terms {
    fn running_since(&self, now: Instant) -> Option<Instant> {
        self.latest.filter(|&(_, until)| now < until).map(|(since, _)| since)
    }

    fn extend(&mut self, asked_at: Instant, now: Instant) {
        let since = self.running_since(now);
        self.count += u32::from(since.is_none());
        self.latest = Some((since.unwrap_or(now), asked_at + LENGTH));
    }
}

impl Lease {
    /// The number of the term that is running, if one is.
    pub fn term(&self) -> Option<u32> {
        let terms = self.0.lock();
        terms.running_since(Instant::now()).map(|_| terms.count)
    }

    pub(super) fn terms(&self) -> u32 {
        self.0.lock().count
    }

    pub(super) fn is_settled(&self) -> bool {
        let (terms, now) = (self.0.lock(), Instant::now());
        terms.running_since(now).is_some_and(|at| terms.count == 1 || now - at >= TIME_TO_SETTLE)
    }

    /// The database has granted the renewal that was asked for at that time.
    pub(super) fn extend(&self, asked_at: Instant) {
        self.0.lock().extend(asked_at, Instant::now());
    }

    pub(super) fn end(&self) {
        self.0.lock().latest = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lease_counts_from_the_question_and_an_answer_after_its_end_begins_a_new_term() {
        let (mut terms, start) = (Terms::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        terms.extend(at(0), at(1));
        terms.extend(at(2), at(4));
        assert_eq!((terms.count, terms.running_since(at(6))), (1, Some(at(1))));
        assert_eq!(terms.running_since(at(7)), None);

        // Asked in time and answered late: the others may have taken everything in between.
        terms.extend(at(6), at(8));
        assert_eq!((terms.count, terms.running_since(at(9))), (2, Some(at(8))));
    }
}
