//! Many matches, and the timetable that they play by.

use std::fmt;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until, timeout};

use super::{MatchClient, Point, STEP_TIMEOUT, games};
use crate::Result;
use crate::client::http_client;
use crate::score::percentile;

const OPENED_AT_ONCE: usize = 25;
const ROUNDS_TO_DEPTH: usize = 10;
const PING_EVERY: Duration = Duration::from_secs(15);
/// A match that is this far behind the timetable stops, so that too high a rate ends in time.
const MAX_LATENESS: Duration = Duration::from_secs(1);

pub struct LoadDriver<T>(Vec<DrivenMatch<T>>);

struct DrivenMatch<T> {
    client: T,
    game: &'static [Point],
    played: usize,
    /// The moves of its first game that are played before anything is measured.
    depth: usize,
    rng: fastrand::Rng,
    ping_at: Instant,
}

/// What came of offering one rate.
pub struct LoadResult {
    pub moves: usize,
    pub median: Duration,
    /// From the time at which a move was meant to be sent, so that a stall counts in full.
    pub p99: Duration,
    /// Moves that were never sent, as their match had fallen too far behind.
    pub missed: usize,
}

impl<T: MatchClient> LoadDriver<T> {
    /// Each game is played to a random depth, so that games end at a steady rate from the start.
    pub async fn open(address: &str, matches: u32) -> Result<Self> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let http = http_client(STEP_TIMEOUT)?;
        let mut driver = Self(Vec::new());
        for numbers in (0..matches.into()).collect::<Vec<u64>>().chunks(OPENED_AT_ONCE) {
            let opening = numbers.iter().map(|_| T::open(http.clone(), address.to_owned()));
            let opened = timeout(STEP_TIMEOUT, try_join_all(opening)).await??;
            driver.0.extend(numbers.iter().zip(opened).map(DrivenMatch::new));
            for driven in &mut driver.0 {
                driven.ping_if_due().await?;
            }
        }
        // In rounds, so that a match that is there early still pings.
        for round in 1..=ROUNDS_TO_DEPTH {
            let advance = move |mut driven: DrivenMatch<T>| async move {
                while driven.played < driven.depth * round / ROUNDS_TO_DEPTH {
                    driven.play().await?;
                }
                driven.ping_if_due().await.map(|()| (driven, ()))
            };
            driver.in_every_match(STEP_TIMEOUT, advance).await?;
        }
        Ok(driver)
    }

    /// Plays `rate` moves a second. Each match keeps an even pace, from a random start.
    pub async fn offer(&mut self, rate: u32, time: Duration) -> Result<LoadResult> {
        let period = Duration::from_secs(self.0.len() as u64) / rate;
        // The tasks need a moment to start.
        let start = Instant::now() + Duration::from_millis(50);
        let keep_time = move |mut driven: DrivenMatch<T>| async move {
            let (mut waits, mut missed) = (Vec::new(), 0);
            let mut due = start + period.mul_f64(driven.rng.f64());
            while due < start + time {
                if Instant::now() > start + time + MAX_LATENESS {
                    missed += 1;
                } else {
                    sleep_until(due).await;
                    waits.push(driven.play().await? - due);
                }
                due += period;
            }
            Ok((driven, (waits, missed)))
        };
        let (waits, missed): (Vec<Vec<Duration>>, Vec<usize>) =
            self.in_every_match(time + STEP_TIMEOUT, keep_time).await?.into_iter().unzip();
        let mut waits = waits.concat();
        let [median, p99] = [50, 99].map(|share| percentile(&mut waits, share));
        Ok(LoadResult { moves: waits.len(), median, p99, missed: missed.iter().sum() })
    }

    pub fn matches(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|driven| &mut driven.client)
    }

    /// Runs `work` in a task for each match.
    async fn in_every_match<R: Send + 'static, F>(
        &mut self,
        limit: Duration,
        work: impl Fn(DrivenMatch<T>) -> F,
    ) -> Result<Vec<R>>
    where
        F: Future<Output = Result<(DrivenMatch<T>, R)>> + Send + 'static,
    {
        let tasks: Vec<_> = self.0.drain(..).map(|driven| tokio::spawn(work(driven))).collect();
        let deadline = Instant::now() + limit;
        let mut results = Vec::new();
        for task in tasks {
            let (driven, result) = tokio::time::timeout_at(deadline, task).await???;
            self.0.push(driven);
            results.push(result);
        }
        Ok(results)
    }
}

impl<T: MatchClient> DrivenMatch<T> {
    fn new((&number, client): (&u64, T)) -> Self {
        let mut rng = crate::trial_rng(1, number);
        let ping_at = Instant::now() + PING_EVERY.mul_f64(rng.f64());
        let game = games::pick(&mut rng);
        Self { client, game, played: 0, depth: rng.usize(..game.len()), rng, ping_at }
    }

    async fn play(&mut self) -> Result<Instant> {
        let acknowledged_at = self.client.play(self.played, self.game[self.played]).await?;
        self.played += 1;
        if self.played == self.game.len() {
            self.client.play_again().await?;
            (self.game, self.played) = (games::pick(&mut self.rng), 0);
        }
        self.ping_if_due().await?;
        Ok(acknowledged_at)
    }

    async fn ping_if_due(&mut self) -> Result<()> {
        if Instant::now() >= self.ping_at {
            self.ping_at += PING_EVERY;
            self.client.keep_alive().await?;
        }
        Ok(())
    }
}

impl fmt::Display for LoadResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, median, p99, missed } = self;
        write!(f, "{moves} moves, {missed} missed; median {median:.1?}, 99th percentile {p99:.1?}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A server that takes 10 ms for a move, and hangs from its 12th to its 13th second.
    struct Stalling(Instant);

    impl MatchClient for Stalling {
        async fn open(_: reqwest::Client, _: String) -> Result<Self> {
            Ok(Self(Instant::now() + Duration::from_secs(12)))
        }

        async fn play(&mut self, _: usize, _: Point) -> Result<Instant> {
            tokio::time::sleep(Duration::from_millis(10)).await;
            if Instant::now() >= self.0 {
                sleep_until(self.0 + Duration::from_secs(1)).await;
            }
            Ok(Instant::now())
        }

        async fn play_again(&mut self) -> Result<()> {
            Ok(())
        }

        async fn keep_alive(&mut self) -> Result<()> {
            Ok(())
        }

        fn bytes_received(&self) -> usize {
            0
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_stall_counts_against_every_move_that_it_held_up_and_overload_ends_in_time() {
        let mut driver = LoadDriver::<Stalling>::open("", 4).await.unwrap();
        // One move in 200 is in flight during the stall, but ten were due.
        let played = driver.offer(40, Duration::from_secs(20)).await.unwrap();
        assert_eq!((played.moves, played.missed), (800, 0));
        assert!(played.median < Duration::from_millis(12), "{played}");
        assert!(played.p99 > Duration::from_millis(700), "{played}");

        let played = driver.offer(4000, Duration::from_secs(1)).await.unwrap();
        assert!(played.moves + played.missed == 4000 && played.missed > 3000, "{played}");
    }
}
