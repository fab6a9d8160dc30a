//! A queue that is emptied in groups, and how long and how large a group may grow.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::error::SendError;
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, timeout_at};

/// A commit costs as much as ten moves. Once changes come faster than one in this time, groups
/// grow, and each is followed by a longer pause. Below that rate the pause dies away.
const PAUSE_PER_CHANGE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// So many changes are worth a commit, and end the pause.
const ENOUGH: usize = 128;
const QUEUE: usize = 1024;

/// From the start of a group of this size to the start of the next. A lone change leaves none.
pub fn pause(size: usize) -> Duration {
    (PAUSE_PER_CHANGE * (size as u32 - 1)).min(LONGEST_PAUSE)
}

/// One group is answered while the next is stored. If every match could be in the same group, the
/// sockets and the database would take turns to stand idle.
pub fn largest(matches: usize) -> usize {
    (matches / 4).clamp(2 * ENOUGH, QUEUE)
}

pub struct Queue<T> {
    items: mpsc::Sender<T>,
    has_enough: Arc<Notify>,
}

pub struct Groups<T> {
    items: mpsc::Receiver<T>,
    has_enough: Arc<Notify>,
}

pub fn queue<T>() -> (Queue<T>, Groups<T>) {
    let (sender, receiver) = mpsc::channel(QUEUE);
    let has_enough = Arc::new(Notify::new());
    (
        Queue { items: sender, has_enough: has_enough.clone() },
        Groups { items: receiver, has_enough },
    )
}

impl<T> Queue<T> {
    pub async fn push(&self, item: T) -> Result<(), SendError<T>> {
        self.items.send(item).await?;
        // The first of a group has left the queue already.
        if QUEUE - self.items.capacity() + 1 >= ENOUGH {
            self.has_enough.notify_one();
        }
        Ok(())
    }
}

impl<T> Groups<T> {
    /// Waits for an item, and then until `earliest` or for enough of them. `None` when the queue
    /// is empty and gone.
    pub async fn next(&mut self, earliest: Instant, largest: usize) -> Option<Vec<T>> {
        let mut group = vec![self.items.recv().await?];
        while Instant::now() < earliest && self.items.len() + 1 < ENOUGH {
            let _ = timeout_at(earliest, self.has_enough.notified()).await;
        }
        group.extend(std::iter::from_fn(|| self.items.try_recv().ok()).take(largest - 1));
        Some(group)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;
    use tokio::task::unconstrained;

    use super::*;

    fn in_an_hour() -> Instant {
        Instant::now() + Duration::from_secs(3600)
    }

    fn at_once<T>(work: impl Future<Output = T>) -> Option<T> {
        unconstrained(work).now_or_never()
    }

    fn push_all(queue: &Queue<usize>, items: std::ops::Range<usize>) {
        items.for_each(|item| at_once(queue.push(item)).unwrap().unwrap());
    }

    #[test]
    fn the_pause_grows_under_load_and_dies_away_without() {
        let settled = |changes_a_second: f64, first_size: usize| {
            let next = |size: usize, _| (pause(size).as_secs_f64() * changes_a_second) as usize + 1;
            pause((0..100).fold(first_size, next))
        };
        assert_eq!(settled(1000.0, 200), Duration::ZERO);
        assert_eq!(settled(5000.0, 2), LONGEST_PAUSE);
    }

    #[tokio::test]
    async fn a_group_waits_out_the_pause_unless_it_has_enough() {
        let (queue, mut groups) = queue();
        // The first round leaves a notification behind, which must not end the second's pause.
        for late in [ENOUGH + 5, ENOUGH] {
            let mut next = pin!(groups.next(in_an_hour(), QUEUE));
            push_all(&queue, 0..ENOUGH - 1);
            assert_eq!(at_once(&mut next), None);
            push_all(&queue, ENOUGH - 1..late);
            assert_eq!(at_once(&mut next), Some(Some((0..late).collect())));
        }
        push_all(&queue, 0..2);
        let earliest = Instant::now() + LONGEST_PAUSE;
        assert_eq!(groups.next(earliest, QUEUE).await, Some(vec![0, 1]));
        assert!(Instant::now() >= earliest);
    }

    #[tokio::test]
    async fn a_backlog_goes_in_order_in_several_groups_without_a_pause() {
        let (queue, mut groups) = queue();
        push_all(&queue, 0..1000);
        drop(queue);
        let mut next = || at_once(groups.next(in_an_hour(), largest(1000))).unwrap();
        let taken: Vec<Vec<usize>> = std::iter::from_fn(&mut next).collect();
        assert_eq!(taken.iter().map(Vec::len).collect::<Vec<_>>(), [256, 256, 256, 232]);
        assert_eq!(taken.concat(), (0..1000).collect::<Vec<_>>());
    }
}
