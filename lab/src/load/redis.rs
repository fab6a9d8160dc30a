//! A Redis on a port of loopback, for as long as a measurement runs.

use std::net::TcpListener;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use redis::InfoDict;
use redis::aio::MultiplexedConnection;
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};

use super::STEP_TIMEOUT;
use crate::Result;

pub struct Redis {
    pub url: String,
    pub pid: u32,
    connection: MultiplexedConnection,
    _process: Child,
}

impl Redis {
    pub async fn start(program: &Path) -> Result<Self> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port().to_string();
        let mut command = Command::new(program);
        command.args(["--bind", "127.0.0.1", "--port", &port, "--save", ""]);
        let spawned = command.stdout(Stdio::null()).kill_on_drop(true).spawn();
        let process = spawned.map_err(|error| format!("{}: {error}", program.display()))?;
        let url = format!("redis://127.0.0.1:{port}");
        let client = redis::Client::open(url.as_str())?;
        let connect = async {
            loop {
                match client.get_multiplexed_async_connection().await {
                    Ok(connection) => return connection,
                    Err(_) => sleep(Duration::from_millis(20)).await,
                }
            }
        };
        let connection = timeout(STEP_TIMEOUT, connect).await?;
        Ok(Self {
            url,
            pid: process.id().ok_or("Redis has stopped")?,
            connection,
            _process: process,
        })
    }

    /// What it has counted since it started.
    pub async fn counter(&mut self, name: &str) -> Result<f64> {
        let stats: InfoDict = redis::cmd("INFO").query_async(&mut self.connection).await?;
        Ok(stats.get(name).ok_or_else(|| format!("Redis does not count {name}"))?)
    }
}
