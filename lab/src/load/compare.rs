//! Ambush beside Colyseus: processor time, memory and the highest rate, in alternating runs.

use std::path::PathBuf;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, timeout};

use super::ambush::AmbushMatch;
use super::colyseus::{ColyseusInstall, ColyseusRoom};
use super::driver::LoadDriver;
use super::report::Report;
use super::test_server::{self, TestServer};
use super::{MatchClient, STEP_TIMEOUT, baseline, usage};
use crate::Result;
use crate::client::{api_url, http_client};
use crate::server::ServerProcess;

const MATCHES: u32 = 1000;
const MANY_MATCHES: u32 = 5000;
/// A move every 2 s in each of [`MANY_MATCHES`].
const SHARED_RATE: u32 = 2500;
const WARM_UP: Duration = Duration::from_secs(3);
const LONGEST_ACK: Duration = Duration::from_millis(100);
/// The highest rate is sought between these, by halving their ratio so many times: to within 5%.
const RATES: [f64; 2] = [2000.0, 40_000.0];
const HALVINGS: usize = 6;
const LOGINS_AT_ONCE: usize = 100;
const RECONNECTING_AT_ONCE: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    test_server: test_server::Options,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How long each cost is measured. A try at the highest rate takes half of it
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(2..=600))]
    seconds: u64,
    /// Another Ambush binary, such as the last release's. The server's CPU a move is also given
    /// as a ratio to this one's
    #[arg(long, value_name = "BINARY")]
    baseline: Option<PathBuf>,
    /// Measure only that ratio, which needs neither Colyseus nor Node
    #[arg(long, requires = "baseline")]
    only_baseline: bool,
    /// Also measure 5,000 matches, a flood of logins and a restart
    #[arg(long)]
    many_matches: bool,
}

/// One server under measurement.
struct Measurement<'a> {
    name: &'static str,
    mysql_pid: Option<u32>,
    time: Duration,
    report: &'a mut Report,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let colyseus =
        if options.only_baseline { None } else { Some(ColyseusInstall::from_npm().await?) };
    let time = Duration::from_secs(options.seconds);
    let report = &mut Report::default();
    let on_mysql = options.test_server.mysql.as_deref().map(|url| ("MySQL", Some(url)));
    for _ in 0..options.runs {
        if let Some(colyseus) = &colyseus {
            let mut measurement = Measurement { name: "Colyseus", mysql_pid: None, time, report };
            measurement.measure::<ColyseusRoom>(colyseus.start().await?).await?;
        }
        for (name, mysql) in [("SQLite", None)].into_iter().chain(on_mysql) {
            let new_server = || TestServer::on(mysql, &options.test_server);
            if let Some(binary) = &options.baseline {
                let servers = [new_server().await?, new_server().await?.with_binary(binary)];
                baseline::measure(servers, options.seconds, name, report).await?;
            }
            if options.only_baseline {
                continue;
            }
            let test_server = new_server().await?;
            let mut measurement =
                Measurement { name, mysql_pid: test_server.mysql_pid(), time, report };
            let shared = measurement.measure::<AmbushMatch>(test_server.start().await?).await?;
            let stored = test_server.bytes_stored_per_move().await?;
            measurement.report.record(name, "bytes stored a move", stored);
            test_server.clear().await?;
            if !options.many_matches {
                continue;
            }

            let test_server = new_server().await?;
            measurement.measure_many(&test_server, shared).await?;
            test_server.clear().await?;
        }
    }
    Ok(report.to_string())
}

impl Measurement<'_> {
    /// Gives the cost of a move at [`SHARED_RATE`].
    async fn measure<T: MatchClient>(&mut self, server: ServerProcess) -> Result<f64> {
        let idle_kib = usage::resident_kib(server.pid)?;
        let mut driver = LoadDriver::<T>::open(&server.address, MATCHES).await?;
        driver.offer(5000, WARM_UP).await?;
        self.cost(&server, &mut driver, 5000, "5,000 moves/s").await?;
        let kib = usage::resident_kib(server.pid)?;
        let shared = self.cost(&server, &mut driver, SHARED_RATE, "2,500 moves/s").await?;
        self.cost(&server, &mut driver, 500, "500 moves/s").await?;
        self.report.record(self.name, "KiB a player", (kib - idle_kib) / f64::from(2 * MATCHES));
        self.report.record(self.name, "MiB in all", kib / 1024.0);
        let highest = highest_rate(&mut driver, self.time / 2).await?;
        self.report.record(self.name, "highest rate, moves/s", highest);
        Ok(shared)
    }

    async fn measure_many(&mut self, test_server: &TestServer, cost_with_few: f64) -> Result<()> {
        let http = http_client(STEP_TIMEOUT)?;
        let mut server = test_server.start().await?;
        let mut driver = LoadDriver::<AmbushMatch>::open(&server.address, MANY_MATCHES).await?;
        driver.offer(SHARED_RATE, WARM_UP).await?;
        let cost = self.cost(&server, &mut driver, SHARED_RATE, "5,000 matches").await?;
        self.report.record(self.name, "5,000 matches: CPU against 1,000", cost / cost_with_few);

        let flood = flood_with_logins(&http, &server.address);
        let flooded = tokio::select! {
            played = driver.offer(SHARED_RATE, self.time / 2) => played?,
            Err(error) = flood => return Err(error),
        };
        let row = "5,000 matches: 99th percentile in a flood of logins, ms";
        self.report.record(self.name, row, flooded.p99.as_secs_f64() * 1000.0);

        server.kill().await?;
        let killed_at = Instant::now();
        let server = test_server.start().await?;
        http.get(format!("http://{}/readyz", server.address)).send().await?.error_for_status()?;
        self.report.record(self.name, "restart: ready, s", killed_at.elapsed().as_secs_f64());
        let reconnect = stream::iter(driver.matches())
            .map(|pair| pair.reconnect(&server.address))
            .buffer_unordered(RECONNECTING_AT_ONCE);
        timeout(STEP_TIMEOUT, reconnect.try_collect::<()>()).await??;
        let seconds = killed_at.elapsed().as_secs_f64();
        self.report.record(self.name, "restart: every socket has its state, s", seconds);
        // Each match's next move names its `seq`, so this fails if a match has lost one.
        driver.offer(SHARED_RATE, Duration::from_secs(2)).await.map(drop)
    }

    /// Notes and gives the microseconds of processor time that a move takes at `rate`.
    async fn cost<T: MatchClient>(
        &mut self,
        server: &ServerProcess,
        driver: &mut LoadDriver<T>,
        rate: u32,
        label: &str,
    ) -> Result<f64> {
        let used = || -> Result<(Duration, Option<Duration>)> {
            Ok((usage::cpu_time(server.pid)?, self.mysql_pid.map(usage::cpu_time).transpose()?))
        };
        let received = |driver: &mut LoadDriver<T>| -> usize {
            driver.matches().map(|client| client.bytes_received()).sum()
        };
        let (before, received_before) = (used()?, received(driver));
        let played = driver.offer(rate, self.time).await?;
        let after = used()?;
        let bytes = (received(driver) - received_before) as f64 / (2 * played.moves) as f64;
        self.report.record(self.name, format!("{label}: bytes a move to each player"), bytes);
        let per_move = |used: Duration| used.as_micros() as f64 / played.moves as f64;
        let cost = per_move(after.0 - before.0);
        self.report.record(self.name, format!("{label}: CPU a move, µs"), cost);
        if let Some((before, after)) = before.1.zip(after.1) {
            let row = format!("{label}: MySQL's own CPU, µs");
            self.report.record(self.name, row, per_move(after - before));
        }
        let p99_ms = played.p99.as_secs_f64() * 1000.0;
        self.report.record(self.name, format!("{label}: 99th percentile, ms"), p99_ms);
        Ok(cost)
    }
}

/// Keeps the password pool and its queue busy for as long as it is polled.
async fn flood_with_logins(http: &reqwest::Client, address: &str) -> Result<()> {
    let form = serde_json::json!({"login": "nobody", "password": "a wrong guess"});
    let guess = |()| http.post(api_url(address, "/auth/login")).json(&form).send();
    let guesses = stream::repeat(()).map(guess).buffer_unordered(LOGINS_AT_ONCE);
    Ok(guesses.try_for_each(async |_| Ok(())).await?)
}

/// The highest rate tried at which acknowledgements came in time, or 0 if there was none.
async fn highest_rate<T: MatchClient>(driver: &mut LoadDriver<T>, time: Duration) -> Result<f64> {
    let ([mut low, mut high], mut best) = (RATES, 0.0);
    for _ in 0..HALVINGS {
        let rate = (low * high).sqrt();
        let played = driver.offer(rate as u32, time).await?;
        eprintln!("  at {rate:.0} moves/s: {played}");
        if played.missed == 0 && played.p99 < LONGEST_ACK {
            (low, best) = (rate, rate);
        } else {
            high = rate;
        }
    }
    Ok(best)
}
