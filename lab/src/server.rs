//! A server on a port of loopback, for as long as a measurement runs.

use std::path::Path;
use std::process::Stdio;

use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::Result;

pub struct ServerProcess {
    /// Host and port.
    pub address: String,
    pub pid: u32,
    log: NamedTempFile,
    process: Child,
}

/// The binary, with no limits, and none of the settings of whoever measures.
pub fn command(binary: &Path, database_url: &str) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().env("DATABASE_URL", database_url).env("AMBUSH_RATE_LIMIT", "off");
    command.kill_on_drop(true);
    command
}

impl ServerProcess {
    /// Starts a [`command`].
    pub async fn start(mut command: Command, log_filter: &str) -> Result<Self> {
        command.args(["--listen", "127.0.0.1:0", "--log", log_filter]);
        // The lab's clients never renew a token.
        Self::run(command.args(["--access-token-seconds", "86400"])).await
    }

    /// Runs any server whose first line of output ends in its URL.
    pub async fn run(command: &mut Command) -> Result<Self> {
        let log = NamedTempFile::new()?;
        let spawned = command.stdout(Stdio::piped()).stderr(log.reopen()?).spawn();
        let program = command.as_std().get_program().display();
        let mut process = spawned
            .map_err(|error| format!("cannot start {program}: {error}; build or install it"))?;
        let mut lines = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let line = lines.next_line().await?.unwrap_or_default();
        let (Some((_, address)), Some(pid)) = (line.split_once("http://"), process.id()) else {
            return Err(
                format!("{program} did not start: {}", std::fs::read_to_string(log)?).into()
            );
        };
        Ok(Self { address: address.to_owned(), pid, log, process })
    }

    /// `kill -9`.
    pub async fn kill(&mut self) -> Result<()> {
        Ok(self.process.kill().await?)
    }

    pub fn log(&self) -> Result<String> {
        Ok(std::fs::read_to_string(&self.log)?)
    }
}
