//! The same moves twice: on a quiet server, and then among the visitors.

use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::sync::oneshot;

use super::visitor::{Tally, Visitor};
use crate::Result;
use crate::load::ambush::AmbushMatch;
use crate::load::driver::{LoadDriver, LoadResult};
use crate::load::report::Report;
use crate::load::test_server::{self, TestServer};

const WARM_UP: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    test_server: test_server::Options,
    /// Each has an address of its own, and uses up that address's limits
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=20))]
    visitors: u32,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Moves a second, over all matches
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=50))]
    runs: u32,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let column = if options.test_server.mysql.is_some() { "MySQL" } else { "SQLite" };
    let mut report = Report::default();
    for _ in 0..options.runs {
        let test_server = TestServer::new(&options.test_server).await?;
        let server = test_server.start_with_limits().await?;
        let (quiet, busy, tally) = measure(&server.address, options).await?;
        drop(server);
        test_server.clear().await?;

        eprintln!("{tally}");
        let [quiet_ms, busy_ms] = [quiet.p99, busy.p99].map(|wait| wait.as_secs_f64() * 1000.0);
        let per_second = |count: usize| count as f64 / options.seconds as f64;
        report.record(column, "99th-percentile acknowledgement in ms, alone", quiet_ms);
        report.record(column, "among the visitors", busy_ms);
        report.record(column, "the ratio", busy_ms / quiet_ms);
        report.record(column, "visitors' requests a second", per_second(tally.total()));
        report.record(column, "of those, refused by a limit", per_second(tally.limited()));
    }
    Ok(report.to_string())
}

async fn measure(address: &str, options: &Options) -> Result<(LoadResult, LoadResult, Tally)> {
    let time = Duration::from_secs(options.seconds);
    let mut driver = LoadDriver::<AmbushMatch>::open(address, options.matches).await?;
    driver.offer(options.rate, WARM_UP).await?;
    let quiet = driver.offer(options.rate, time).await?;

    // On a thread of their own, or their work would count as the server's delay.
    let (ready, have_arrived) = oneshot::channel();
    let (address, count) = (address.to_owned(), options.visitors);
    let visiting = tokio::task::spawn_blocking(move || visit(&address, count, time, ready));
    if have_arrived.await.is_err() {
        return Err(visiting.await?.err().unwrap_or("the visitors never arrived".into()));
    }
    let busy = driver.offer(options.rate, time).await?;
    if busy.missed > 0 {
        return Err(format!("the matches fell behind: {busy}").into());
    }
    Ok((quiet, busy, visiting.await??))
}

#[tokio::main(flavor = "current_thread")]
async fn visit(
    address: &str,
    count: u32,
    time: Duration,
    ready: oneshot::Sender<()>,
) -> Result<Tally> {
    let visitors = try_join_all((0..count).map(|_| Visitor::arrive(address))).await?;
    ready.send(()).map_err(|()| "the measurement has ended")?;
    let tally = Tally::default();
    try_join_all(visitors.iter().map(|visitor| visitor.use_every_route(time, &tally))).await?;
    Ok(tally)
}
