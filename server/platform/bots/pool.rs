//! The threads that bots think on. There are only so many, and the more bots wait for one, the less
//! time each gets, so that the last in the queue is on time too.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use game_core::Effort;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use crate::base::{heavy_work, random};

/// A bot is told to stop by this time, queueing included.
const DUE: Duration = Duration::from_millis(1500);
/// A bot that has not answered by this time is given up on, which leaves time to store a move
/// within the promised 2 s.
const OVERDUE: Duration = Duration::from_millis(1850);

/// A bot whose work is fixed would sooner be late than play another move than it does elsewhere.
const FIXED_WORK_OVERDUE: Duration = Duration::from_secs(30);

/// How long a bot thinks.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// For the site's thinking time, or less while others wait.
    Timed,
    /// Through a fixed number of nodes, unless it would then be late or make others late.
    FixedUnlessLate,
    /// Through a fixed number of nodes, however long it has had to wait.
    Fixed,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("it panicked")]
    Panicked,
    #[error("it overran")]
    Overran,
}

pub struct Pool {
    slots: Arc<Semaphore>,
    queue: Arc<Queue>,
}

struct Queue {
    threads: usize,
    longest_think: Duration,
    waiting: AtomicUsize,
}

impl Queue {
    /// What is `left` until this bot is due, shared with those behind it, who are due no sooner.
    fn share_of(&self, left: Duration, pace: Pace) -> Duration {
        let turns = 1 + self.waiting.load(Relaxed).div_ceil(self.threads);
        match pace {
            Pace::Timed => (left / turns as u32).min(self.longest_think),
            Pace::FixedUnlessLate => left / turns as u32,
            Pace::Fixed => Duration::MAX,
        }
    }
}

/// Counts as waiting until it is dropped, even if the wait is cancelled.
struct Place<'a>(&'a Queue);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.waiting.fetch_sub(1, Relaxed);
    }
}

impl Pool {
    pub fn new(threads: usize, longest_think: Duration) -> Self {
        let queue = Queue { threads, longest_think, waiting: AtomicUsize::new(0) };
        Self { slots: Arc::new(Semaphore::new(threads)), queue: Arc::new(queue) }
    }

    /// Runs `work` for a turn that began at `since`. Dropping the future tells it to stop.
    pub async fn run<T: Send + 'static>(
        &self,
        since: Instant,
        pace: Pace,
        work: impl FnOnce(&Effort<'_>) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let unwanted = CancellationToken::new();
        let _cancel_on_drop = unwanted.clone().drop_guard();
        let queue = self.queue.clone();
        let answer = async {
            self.queue.waiting.fetch_add(1, Relaxed);
            let place = Place(&self.queue);
            let slot = self.slots.clone().acquire_owned().await;
            drop(place);
            heavy_work::spawn(move || {
                // A bot that overruns keeps its slot, or the pool would have no bound.
                let _slot = slot;
                let started = Instant::now();
                let left = (since + DUE).saturating_duration_since(started);
                let stop =
                    || unwanted.is_cancelled() || started.elapsed() >= queue.share_of(left, pace);
                // Never from the match's seed: the bot's choices would then tell of the deal.
                let mut effort = Effort::new(random::number());
                (effort.nodes, effort.stop, effort.use_prepared) = (u64::MAX, &stop, true);
                work(&effort)
            })
            .await
        };
        let overdue = if pace == Pace::Fixed { FIXED_WORK_OVERDUE } else { OVERDUE };
        let answer = timeout_at(since + overdue, answer).await.map_err(|_| Failure::Overran)?;
        answer.map_err(|_| Failure::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    fn think_until_told(effort: &Effort<'_>) {
        while !(effort.stop)() {
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    #[test]
    fn thinking_time_shrinks_with_the_queue() {
        let queue = Queue { threads: 2, longest_think: DUE / 2, waiting: AtomicUsize::new(0) };
        assert_eq!(queue.share_of(DUE, Pace::Timed), DUE / 2);
        assert_eq!(queue.share_of(DUE, Pace::FixedUnlessLate), DUE);
        queue.waiting.store(198, Relaxed);
        assert_eq!(queue.share_of(DUE, Pace::Timed), DUE / 100);
        assert_eq!(queue.share_of(Duration::ZERO, Pace::Timed), Duration::ZERO);
    }

    #[tokio::test]
    async fn a_crowd_of_bots_all_get_to_think_and_never_more_than_the_pool_at_once() {
        let pool = Pool::new(2, Duration::from_millis(10));
        let thinking = Arc::new(AtomicUsize::new(0));
        let bots = (0..30).map(|_| {
            let thinking = thinking.clone();
            pool.run(Instant::now(), Pace::Timed, move |effort| {
                let beside_me = thinking.fetch_add(1, Relaxed);
                think_until_told(effort);
                thinking.fetch_sub(1, Relaxed);
                beside_me
            })
        });
        let answers = join_all(bots).await.into_iter().map(Result::unwrap);
        assert_eq!(answers.max(), Some(1));
        assert_eq!(pool.queue.waiting.load(Relaxed), 0);
    }

    #[tokio::test]
    async fn fixed_work_is_neither_stopped_nor_given_up_on_when_it_is_late() {
        let pool = Pool::new(1, Duration::ZERO);
        let is_stopped = |effort: &Effort<'_>| (effort.stop)();
        assert_eq!(
            pool.run(Instant::now() - 2 * OVERDUE, Pace::Fixed, is_stopped).await,
            Ok(false)
        );
    }

    #[tokio::test]
    async fn a_bot_that_panics_or_overruns_fails_alone() {
        let pool = Pool::new(1, Duration::from_millis(10));
        let panicked = pool.run(Instant::now(), Pace::Timed, |_| panic!("on purpose")).await;
        assert_eq!(panicked, Err::<(), _>(Failure::Panicked));

        let (release, stuck) = mpsc::channel::<()>();
        assert_eq!(
            pool.run(Instant::now(), Pace::Timed, move |_| stuck.recv()).await,
            Err(Failure::Overran)
        );
        drop(release);
        assert_eq!(pool.run(Instant::now(), Pace::Timed, |_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn a_bot_whose_answer_is_no_longer_wanted_is_stopped() {
        let pool = Pool::new(1, Duration::MAX);
        let due_next_year = Instant::now() + Duration::from_secs(365 * 86_400);
        let endless = pool.run(due_next_year, Pace::Timed, think_until_told);
        assert!(tokio::time::timeout(Duration::from_millis(50), endless).await.is_err());
        assert_eq!(pool.run(Instant::now(), Pace::Timed, |_| 7).await, Ok(7));
    }
}
