//! The server's processor time for a move, as a ratio to that of another Ambush binary.
//!
//! A virtual machine's speed drifts by far more than the few percent that two builds differ by. So
//! both servers stay up and take the load in turns of one second, and the drift falls on both. The
//! players take whole states, which every release can send.

use std::time::Duration;

use futures_util::future::try_join;

use super::ambush::WholeStateMatch;
use super::driver::LoadDriver;
use super::report::Report;
use super::test_server::TestServer;
use super::usage;
use crate::Result;
use crate::server::ServerProcess;

const MATCHES: u32 = 1000;
const RATES: [(u32, &str); 3] = [(5000, "5,000"), (2500, "2,500"), (500, "500")];
const TURN: Duration = Duration::from_secs(1);
const WARM_UP_TURNS: u64 = 3;

/// One of the two binaries, running, with its matches open.
struct LoadedServer {
    process: ServerProcess,
    driver: LoadDriver<WholeStateMatch>,
}

/// What a server used in its turns.
#[derive(Clone, Copy, Default)]
struct Cost {
    cpu: Duration,
    moves: usize,
}

/// One run, in which each server gets so many `seconds` at each rate. The baseline is the second
/// of `servers`.
pub async fn measure(
    servers: [TestServer; 2],
    seconds: u64,
    column: &'static str,
    report: &mut Report,
) -> Result<()> {
    let [ours, baseline] = servers.each_ref().map(LoadedServer::start);
    let mut loaded: [LoadedServer; 2] = try_join(ours, baseline).await?.into();
    take_turns(&mut loaded, RATES[0].0, WARM_UP_TURNS).await?;
    for (rate, label) in RATES {
        let [ours, baseline] = take_turns(&mut loaded, rate, seconds).await?.map(Cost::per_move);
        let row = |figure: &str| format!("{label} moves/s, in turns: {figure}");
        report.record(column, row("CPU a move, µs"), ours);
        report.record(column, row("the baseline's, µs"), baseline);
        report.record(column, row("% of the baseline's"), 100.0 * ours / baseline);
    }
    drop(loaded);
    for server in servers {
        server.clear().await?;
    }
    Ok(())
}

async fn take_turns(servers: &mut [LoadedServer; 2], rate: u32, turns: u64) -> Result<[Cost; 2]> {
    let mut costs = [Cost::default(); 2];
    for index in turn_order(turns) {
        let LoadedServer { process, driver } = &mut servers[index];
        let before = usage::cpu_time(process.pid)?;
        costs[index].moves += driver.offer(rate, TURN).await?.moves;
        costs[index].cpu += usage::cpu_time(process.pid)? - before;
    }
    Ok(costs)
}

/// Gives each server so many `turns`. They swap who goes first, which cancels a steady drift.
fn turn_order(turns: u64) -> impl Iterator<Item = usize> {
    (0..turns).flat_map(|turn| if turn.is_multiple_of(2) { [0, 1] } else { [1, 0] })
}

impl LoadedServer {
    async fn start(test_server: &TestServer) -> Result<Self> {
        let process = test_server.start().await?;
        let driver = LoadDriver::open(&process.address, MATCHES).await?;
        Ok(Self { process, driver })
    }
}

impl Cost {
    /// In microseconds.
    fn per_move(self) -> f64 {
        self.cpu.as_micros() as f64 / self.moves as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_that_slows_steadily_costs_both_servers_the_same() {
        let mut costs = [0; 2];
        for (cost, server) in (100..).zip(turn_order(10)) {
            costs[server] += cost;
        }
        assert_eq!(costs, [1095, 1095]);
    }
}
