//! The simulation's own account of when the server could not take a move. It holds each bank, as
//! the log alone rebuilds it, to the time that its player really had.

use std::collections::BTreeSet;

use super::*;

const ALLOWANCE_MS: u64 = 200;

#[derive(Default)]
pub struct Downtime {
    /// No bank may pay for these.
    certain: Vec<Outage>,
    /// A bank need not pay for these either: the time between the last heartbeat and a crash, and
    /// a commit that a crash made the match forget.
    possible: Vec<Outage>,
    ends_with_commit: bool,
}

/// A seat whose bank is running, since when, and what it held then.
#[derive(Clone, Copy)]
struct Running {
    seat: Seat,
    since: Timestamp,
    bank_ms: u64,
}

impl Downtime {
    pub fn note_commit(&mut self, commit: Outage) {
        self.certain.push(commit);
        self.possible.push(commit);
        self.ends_with_commit = true;
    }

    pub fn note_outage(&mut self, actual: Outage, known: Outage) {
        if std::mem::take(&mut self.ends_with_commit) {
            self.certain.pop();
        }
        self.certain.push(actual);
        self.possible.push(known);
    }

    /// `state` is the match before its first entry. Gives the cases that came up.
    pub fn check_banks(&self, mut state: Match, log: &[Entry]) -> BTreeSet<String> {
        let mut met = BTreeSet::new();
        let TimeControl::Bank { increment, .. } = state.header.terms.time_control else {
            return met;
        };
        let mut banks = state.banks_ms(state.header.created_at).unwrap();
        let mut running: Option<Running> = None;
        for entry in log {
            state.apply(entry).unwrap();
            let shown = state.banks_ms(entry.at).unwrap();
            let mut left = shown.clone();
            if let (Actor::Player, &Event::Action(seat, _)) = (entry.by, &entry.event) {
                left[seat] -= u64::from(increment) * 1000;
            }
            if let Some(Running { seat, since, bank_ms }) = running {
                let [least, most] = [&self.certain, &self.possible].map(|downtime| {
                    let used = served_ms(downtime, since, entry.at).saturating_sub(ALLOWANCE_MS);
                    bank_ms.saturating_sub(used)
                });
                assert!(
                    (least..=most).contains(&left[seat]),
                    "{least}..={most}: {left:?} {entry:?}"
                );
                if left[seat] == 0 {
                    met.insert("an empty bank".to_owned());
                } else if left[seat] < bank_ms && entry.at.since(since).as_millis() > bank_ms.into()
                {
                    met.insert("a charge across an outage".to_owned());
                }
                banks[seat] = left[seat];
            }
            assert_eq!(left, banks, "a bank that was not running has changed: {entry:?}");
            banks = shown;

            let is_running = state.clock.is_charging() && state.status() == Status::Playing;
            let since = state.clock.running_since();
            running = state.turn().filter(|_| is_running).map(|seat| {
                let goes_on =
                    |it: &Running| (it.seat, it.since) == (seat, since) && since < entry.at;
                running.filter(goes_on).unwrap_or(Running { seat, since, bank_ms: banks[seat] })
            });
        }
        met
    }
}

/// How much of the time from `since` to `until` lies outside `downtime`.
fn served_ms(downtime: &[Outage], since: Timestamp, until: Timestamp) -> u64 {
    let mut inside: Vec<_> =
        downtime.iter().filter(|it| it.until > since && it.from < until).collect();
    inside.sort_by_key(|outage| outage.from);
    let (mut served, mut reached) = (Duration::ZERO, since);
    for outage in inside {
        served += outage.from.since(reached);
        reached = reached.max(outage.until);
    }
    (served + until.since(reached)).as_millis() as u64
}
