//! A MySQL server that belongs to one test, which may kill and freeze it.

use std::path::Path;

use sqlx::{Connection, MySqlConnection};
use tempfile::{NamedTempFile, TempDir};
use tokio::process::{Child, Command};

use super::server::send_signal;
use super::{PATIENCE, TestDatabase, free_port, within};

pub struct Mysqld {
    child: Option<Child>,
    port: u16,
    binary_log_flag: &'static str,
    log: NamedTempFile,
    folder: TempDir,
}

impl Mysqld {
    /// Its data goes into a new folder under `parent`.
    pub async fn under(parent: &Path) -> Self {
        Self::start(parent, "--skip-log-bin").await
    }

    pub async fn with_binary_log() -> Self {
        Self::start(&std::env::temp_dir(), "--log-bin=binlog").await
    }

    async fn start(parent: &Path, binary_log_flag: &'static str) -> Self {
        let port = free_port();
        // MySQL overlooks the files in a folder whose name starts with a dot.
        let folder = TempDir::with_prefix_in("mysql", parent).unwrap();
        let log = NamedTempFile::new().unwrap();
        let mut mysqld = Self { child: None, port, binary_log_flag, log, folder };
        let made = mysqld.command().arg("--initialize-insecure").status().await;
        assert!(made.expect("mysqld should be on the PATH").success());
        mysqld.launch().await;
        mysqld
    }

    pub async fn database(&self) -> TestDatabase {
        TestDatabase::on_mysql(&self.url()).await
    }

    pub async fn launch(&mut self) {
        let mut command = self.command();
        command.args(["--bind-address=127.0.0.1", "--mysqlx=OFF", "--socket=socket"]);
        self.child = Some(command.arg(format!("--port={}", self.port)).spawn().unwrap());
        let connect = async || MySqlConnection::connect(&self.url()).await.ok();
        within(PATIENCE * 2, "MySQL is up", connect).await;
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }

    /// An orderly shutdown.
    pub async fn stop(&mut self) {
        self.signal("TERM").await;
        self.child.take().unwrap().wait().await.unwrap();
    }

    pub async fn signal(&self, name: &str) {
        send_signal(self.child.as_ref().unwrap(), name).await;
    }

    pub fn url(&self) -> String {
        format!("mysql://root@127.0.0.1:{}", self.port)
    }

    fn command(&self) -> Command {
        let mut command = Command::new("mysqld");
        // Only root needs `--user`, and anyone else gets no more than a warning.
        command.args([
            "--no-defaults",
            "--user=root",
            self.binary_log_flag,
            "--performance-schema=OFF",
        ]);
        command.arg("--innodb-redo-log-capacity=16M");
        command.arg(format!("--datadir={}", self.folder.path().display()));
        command.stderr(self.log.as_file().try_clone().unwrap()).kill_on_drop(true);
        command
    }
}

impl Drop for Mysqld {
    fn drop(&mut self) {
        // A frozen server would hold up whoever clears its databases away.
        self.child = None;
        if std::thread::panicking() {
            let log = std::fs::read_to_string(&self.log).unwrap_or_default();
            log.lines().rev().take(20).for_each(|line| eprintln!("mysqld: {line}"));
        }
    }
}
