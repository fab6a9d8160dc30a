//! What a move costs when its match is on another node, and how long a takeover takes.

use std::path::PathBuf;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep, timeout};

use super::ambush::AmbushMatch;
use super::driver::LoadDriver;
use super::redis::Redis;
use super::report::Report;
use super::test_server::{self, TestServer};
use super::{STEP_TIMEOUT, usage};
use crate::Result;
use crate::server::ServerProcess;

const RATE: u32 = 2000;
/// So few that a move seldom waits for another's commit.
const QUIET_RATE: u32 = 10;
const WARM_UP: Duration = Duration::from_secs(2);
const MOVING_AT_ONCE: usize = 50;

const MYSQL_COUNTERS: [(&str, &str); 5] = [
    ("MySQL statements", "Questions"),
    ("MySQL rows inserted", "Innodb_rows_inserted"),
    ("MySQL rows updated", "Innodb_rows_updated"),
    ("MySQL rows read", "Innodb_rows_read"),
    ("MySQL redo log, bytes", "Innodb_os_log_written"),
];
const REDIS_COUNTERS: [(&str, &str); 2] =
    [("Redis commands", "total_commands_processed"), ("bytes to Redis", "total_net_input_bytes")];

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    test_server: test_server::Options,
    /// The program to start, which may also be valkey-server
    #[arg(long, default_value = "redis-server")]
    redis: PathBuf,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How long each cost is measured
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u64).range(2..=600))]
    seconds: u64,
}

struct Cluster {
    test_server: TestServer,
    redis: Option<Redis>,
    /// The first has the matches.
    nodes: Vec<ServerProcess>,
    driver: LoadDriver<AmbushMatch>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let (mut report, time) = (Report::default(), Duration::from_secs(options.seconds));
    for _ in 0..options.runs {
        let mut alone = Cluster::open(options, None).await?;
        alone.measure("without Redis", time, &mut report).await?;
        alone.close().await?;

        let mut cluster = Cluster::open(options, Some(Redis::start(&options.redis).await?)).await?;
        cluster.measure("on the match's node", time, &mut report).await?;
        cluster.move_players_away().await?;
        cluster.measure("forwarded", time, &mut report).await?;
        report.record("forwarded", "takeover, s", cluster.kill_the_owner().await?.as_secs_f64());
        cluster.close().await?;
    }
    Ok(report.to_string())
}

impl Cluster {
    /// With Redis, it has two nodes.
    async fn open(options: &Options, redis: Option<Redis>) -> Result<Self> {
        let mysql = options.test_server.mysql.as_deref().ok_or("this needs --mysql")?;
        let test_server = TestServer::on(Some(mysql), &options.test_server).await?;
        let nodes = match &redis {
            None => vec![test_server.start().await?],
            Some(redis) => {
                try_join_all([(); 2].map(|()| test_server.start_node(&redis.url))).await?
            }
        };
        let driver = LoadDriver::open(&nodes[0].address, options.matches).await?;
        Ok(Self { test_server, redis, nodes, driver })
    }

    async fn measure(
        &mut self,
        column: &'static str,
        time: Duration,
        report: &mut Report,
    ) -> Result<()> {
        let milliseconds = |wait: Duration| wait.as_secs_f64() * 1000.0;
        self.driver.offer(RATE, WARM_UP).await?;
        let before = self.read_counters().await?;
        let busy = self.driver.offer(RATE, time).await?;
        for ((row, after), (_, before)) in self.read_counters().await?.into_iter().zip(before) {
            report.record(column, format!("a move: {row}"), (after - before) / busy.moves as f64);
        }
        report.record(column, "busy: median, ms", milliseconds(busy.median));
        report.record(column, "busy: 99th percentile, ms", milliseconds(busy.p99));
        let quiet = self.driver.offer(QUIET_RATE, time).await?;
        report.record(column, "quiet: median, ms", milliseconds(quiet.median));
        Ok(())
    }

    async fn read_counters(&mut self) -> Result<Vec<(&'static str, f64)>> {
        let cpu = |pid: u32| usage::cpu_time(pid).map(|used| used.as_micros() as f64);
        let mut counters = Vec::new();
        for (row, node) in ["the match's node, µs", "the other node, µs"].iter().zip(&self.nodes)
        {
            counters.push((*row, cpu(node.pid)?));
        }
        counters.push(("MySQL, µs", cpu(self.test_server.mysql_pid().ok_or("no MySQL")?)?));
        for (row, name) in MYSQL_COUNTERS {
            counters.push((row, self.test_server.mysql_counter(name).await?));
        }
        if let Some(redis) = &mut self.redis {
            counters.push(("Redis, µs", cpu(redis.pid)?));
            for (row, name) in REDIS_COUNTERS {
                counters.push((row, redis.counter(name).await?));
            }
        }
        Ok(counters)
    }

    async fn move_players_away(&mut self) -> Result<()> {
        let [owner, other] = [0, 1].map(|index| self.nodes[index].address.as_str());
        let moves = stream::iter(self.driver.matches()).map(|pair| pair.move_to_node(other, owner));
        timeout(STEP_TIMEOUT, moves.buffer_unordered(MOVING_AT_ONCE).try_collect()).await?
    }

    /// Gives the time from `kill -9` until the other node has shown every player their match.
    async fn kill_the_owner(&mut self) -> Result<Duration> {
        // At any moment between two renewals of its lease.
        sleep(Duration::from_millis(fastrand::u64(..1000))).await;
        self.nodes[0].kill().await?;
        let killed_at = Instant::now();
        while !self.nodes[1].log()?.contains("its matches move")
            && killed_at.elapsed() < STEP_TIMEOUT
        {
            sleep(Duration::from_millis(20)).await;
        }
        timeout(
            STEP_TIMEOUT,
            try_join_all(self.driver.matches().map(AmbushMatch::resume_after_takeover)),
        )
        .await??;
        let took = killed_at.elapsed();
        // Each match's next move names its `seq`, so this fails if a match has lost one.
        self.driver.offer(RATE, WARM_UP).await?;
        Ok(took)
    }

    async fn close(self) -> Result<()> {
        drop(self.nodes);
        self.test_server.clear().await
    }
}
