//! Whether memory stays flat while matches keep starting and ending.

use std::time::Duration;

use super::ambush::AmbushMatch;
use super::driver::LoadDriver;
use super::test_server::{self, TestServer};
use super::usage;
use crate::Result;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    test_server: test_server::Options,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Moves a second, over all matches
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: u32,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let test_server = TestServer::new(&options.test_server).await?;
    let server = test_server.start().await?;
    let idle_kib = usage::resident_kib(server.pid)?;
    let mut driver = LoadDriver::<AmbushMatch>::open(&server.address, options.matches).await?;
    let mut figures = Vec::new();
    for minute in 1..=options.minutes {
        let played = driver.offer(options.rate, Duration::from_secs(60)).await?;
        let kib = (usage::resident_kib(server.pid)? - idle_kib) / f64::from(2 * options.matches);
        eprintln!("minute {minute}: {kib:.1} KiB a player; {played}");
        figures.push(format!("{kib:.1}"));
    }
    drop(server);
    test_server.clear().await?;
    Ok(format!("KiB a player, minute by minute: {}", figures.join(", ")))
}
