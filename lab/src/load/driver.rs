//! Many tables, and the timetable that they play by.

use std::fmt;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until, timeout};

use super::{PATIENCE, Point, Table, games};
use crate::Result;
use crate::client::http_client;
use crate::score::percentile;

const OPENED_AT_ONCE: usize = 25;
const ROUNDS_TO_DEPTH: usize = 10;
const PING_EVERY: Duration = Duration::from_secs(15);
/// A table that is this far behind the timetable stops, so that too high a rate ends in time.
const HOPELESSLY_LATE: Duration = Duration::from_secs(1);

pub struct Hall<T>(Vec<Seated<T>>);

struct Seated<T> {
    table: T,
    game: &'static [Point],
    played: usize,
    /// The moves of its first game that are played before anything is measured.
    depth: usize,
    rng: fastrand::Rng,
    ping_at: Instant,
}

/// What came of offering one rate.
pub struct Played {
    pub moves: usize,
    pub median: Duration,
    /// From the time at which a move was meant to be sent, so that a stall counts in full.
    pub p99: Duration,
    /// Moves that were never sent, as their table had fallen too far behind.
    pub missed: usize,
}

impl<T: Table> Hall<T> {
    /// Each game is played to a random depth, so that games end at a steady rate from the start.
    pub async fn open(address: &str, tables: u32) -> Result<Self> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let http = http_client(PATIENCE)?;
        let mut hall = Self(Vec::new());
        for numbers in (0..tables.into()).collect::<Vec<u64>>().chunks(OPENED_AT_ONCE) {
            let opening = numbers.iter().map(|_| T::open(http.clone(), address.to_owned()));
            let opened = timeout(PATIENCE, try_join_all(opening)).await??;
            hall.0.extend(numbers.iter().zip(opened).map(Seated::new));
            for seated in &mut hall.0 {
                seated.ping_if_due().await?;
            }
        }
        // In rounds, so that a table that is there early still pings.
        for round in 1..=ROUNDS_TO_DEPTH {
            let advance = move |mut seated: Seated<T>| async move {
                while seated.played < seated.depth * round / ROUNDS_TO_DEPTH {
                    seated.play().await?;
                }
                seated.ping_if_due().await.map(|()| (seated, ()))
            };
            hall.at_every_table(PATIENCE, advance).await?;
        }
        Ok(hall)
    }

    /// Plays `rate` moves a second. Each table keeps an even pace, from a random start.
    pub async fn offer(&mut self, rate: u32, time: Duration) -> Result<Played> {
        let period = Duration::from_secs(self.0.len() as u64) / rate;
        // The tasks need a moment to start.
        let start = Instant::now() + Duration::from_millis(50);
        let keep_time = move |mut seated: Seated<T>| async move {
            let (mut waits, mut missed) = (Vec::new(), 0);
            let mut due = start + period.mul_f64(seated.rng.f64());
            while due < start + time {
                if Instant::now() > start + time + HOPELESSLY_LATE {
                    missed += 1;
                } else {
                    sleep_until(due).await;
                    waits.push(seated.play().await? - due);
                }
                due += period;
            }
            Ok((seated, (waits, missed)))
        };
        let (waits, missed): (Vec<Vec<Duration>>, Vec<usize>) =
            self.at_every_table(time + PATIENCE, keep_time).await?.into_iter().unzip();
        let mut waits = waits.concat();
        let [median, p99] = [50, 99].map(|share| percentile(&mut waits, share));
        Ok(Played { moves: waits.len(), median, p99, missed: missed.iter().sum() })
    }

    pub fn tables(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|seated| &mut seated.table)
    }

    /// Runs `work` in a task for each table.
    async fn at_every_table<R: Send + 'static, F>(
        &mut self,
        limit: Duration,
        work: impl Fn(Seated<T>) -> F,
    ) -> Result<Vec<R>>
    where
        F: Future<Output = Result<(Seated<T>, R)>> + Send + 'static,
    {
        let tasks: Vec<_> = self.0.drain(..).map(|seated| tokio::spawn(work(seated))).collect();
        let deadline = Instant::now() + limit;
        let mut results = Vec::new();
        for task in tasks {
            let (seated, result) = tokio::time::timeout_at(deadline, task).await???;
            self.0.push(seated);
            results.push(result);
        }
        Ok(results)
    }
}

impl<T: Table> Seated<T> {
    fn new((&number, table): (&u64, T)) -> Self {
        let mut rng = crate::trial_rng(1, number);
        let ping_at = Instant::now() + PING_EVERY.mul_f64(rng.f64());
        let game = games::pick(&mut rng);
        Self { table, game, played: 0, depth: rng.usize(..game.len()), rng, ping_at }
    }

    async fn play(&mut self) -> Result<Instant> {
        let acknowledged_at = self.table.play(self.played, self.game[self.played]).await?;
        self.played += 1;
        if self.played == self.game.len() {
            self.table.play_again().await?;
            (self.game, self.played) = (games::pick(&mut self.rng), 0);
        }
        self.ping_if_due().await?;
        Ok(acknowledged_at)
    }

    async fn ping_if_due(&mut self) -> Result<()> {
        if Instant::now() >= self.ping_at {
            self.ping_at += PING_EVERY;
            self.table.keep_alive().await?;
        }
        Ok(())
    }
}

impl fmt::Display for Played {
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

    impl Table for Stalling {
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
    }

    #[tokio::test(start_paused = true)]
    async fn a_stall_counts_against_every_move_that_it_held_up_and_overload_ends_in_time() {
        let mut hall = Hall::<Stalling>::open("", 4).await.unwrap();
        // One move in 200 is in flight during the stall, but ten were due.
        let played = hall.offer(40, Duration::from_secs(20)).await.unwrap();
        assert_eq!((played.moves, played.missed), (800, 0));
        assert!(played.median < Duration::from_millis(12), "{played}");
        assert!(played.p99 > Duration::from_millis(700), "{played}");

        let played = hall.offer(4000, Duration::from_secs(1)).await.unwrap();
        assert!(played.moves + played.missed == 4000 && played.missed > 3000, "{played}");
    }
}
