//! The built binary, on a port of loopback, for as long as a measurement runs.

use std::path::Path;
use std::process::Stdio;

use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::Result;

pub struct Server {
    /// Host and port.
    pub address: String,
    log: NamedTempFile,
    _process: Child,
}

/// The binary, with none of the settings of whoever measures.
pub fn command(binary: &Path, database_url: &str) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().env("DATABASE_URL", database_url).kill_on_drop(true);
    command
}

impl Server {
    pub async fn start(binary: &Path, database_url: &str, log_filter: &str) -> Result<Self> {
        let log = NamedTempFile::new()?;
        let mut process = command(binary, database_url)
            .args(["--listen", "127.0.0.1:0", "--rate-limit", "off", "--log", log_filter])
            .stdout(Stdio::piped())
            .stderr(log.reopen()?)
            .spawn()
            .map_err(|error| {
                format!("cannot start {}: {error}; build it first", binary.display())
            })?;
        let mut lines = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let line = lines.next_line().await?.unwrap_or_default();
        let Some((_, address)) = line.split_once("http://") else {
            return Err(
                format!("the server did not start: {}", std::fs::read_to_string(log)?).into()
            );
        };
        Ok(Self { address: address.to_owned(), log, _process: process })
    }

    pub fn log(&self) -> Result<String> {
        Ok(std::fs::read_to_string(&self.log)?)
    }
}
