//! Matches at one rate, on a server that is running already.

use std::time::Duration;

use super::ambush::AmbushMatch;
use super::driver::LoadDriver;
use crate::Result;

#[derive(clap::Args)]
pub struct Options {
    /// A server of yours that runs with `--rate-limit off`. It gains two guests for each match
    #[arg(long, default_value = "127.0.0.1:8080")]
    address: String,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Moves a second, over all matches
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let mut driver = LoadDriver::<AmbushMatch>::open(&options.address, options.matches).await?;
    Ok(driver.offer(options.rate, Duration::from_secs(options.seconds)).await?.to_string())
}
