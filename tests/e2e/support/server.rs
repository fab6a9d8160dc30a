//! The server under test: the real binary as a child process, or the same code in the test's own.

use std::process::{ExitStatus, Output, Stdio};
use std::sync::Arc;

use ambush::InProcessServer;
use tempfile::{NamedTempFile, TempDir};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio::time::timeout;

use super::client::Urls;
use super::{Client, PASSWORD, PATIENCE, TestDatabase, Value, eventually, free_port};

pub struct Server {
    child: Option<Child>,
    /// Before the database, so that it stops first.
    in_process: Option<InProcessServer>,
    /// Shared with the clients, since a restart brings a new port.
    urls: Urls,
    settings: Vec<(String, String)>,
    log: NamedTempFile,
    pub database: Arc<TestDatabase>,
}

/// The binary, with none of the settings of whoever runs the tests.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ambush"));
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("AMBUSH_") || text == "DATABASE_URL" || text == "REDIS_URL" {
            command.env_remove(&name);
        }
    }
    command.env("AMBUSH_LISTEN", "127.0.0.1:0").kill_on_drop(true);
    command
}

pub async fn run_to_end(command: &mut Command, input: &[u8]) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may have failed before reading.
    let _ = child.stdin.take().unwrap().write_all(input).await;
    timeout(PATIENCE, child.wait_with_output()).await.expect("it should have ended").unwrap()
}

/// The one line that the binary fails with under these settings.
pub async fn complaint(settings: &[(&str, &str)]) -> String {
    let folder = TempDir::new().unwrap();
    let mut command = command();
    command.env("AMBUSH_DATA_DIR", folder.path()).envs(settings.iter().copied());
    let output = run_to_end(&mut command, b"").await;
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    complaint
}

pub async fn send_signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id().unwrap());
    assert!(Command::new("sh").arg("-c").arg(kill).status().await.unwrap().success());
}

impl Server {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&str, &str)]) -> Self {
        Self::on(TestDatabase::without_rows().await, settings).await
    }

    pub async fn on(database: impl Into<Arc<TestDatabase>>, settings: &[(&str, &str)]) -> Self {
        let mut server = Self::not_started(database.into(), settings);
        server.launch().await;
        server
    }

    /// For a test that neither kills the server nor reads its log. Warnings go to the test's output.
    pub async fn in_process() -> Self {
        let warnings = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
        let _ = warnings.with_test_writer().try_init();
        let database = TestDatabase::without_rows().await;
        let mut server = Self::not_started(database, &[("AMBUSH_LISTEN", "127.0.0.1:0")]);
        let running = InProcessServer::start(&server.settings).unwrap();
        *server.urls.lock() = vec![format!("http://{}", running.address)];
        server.in_process = Some(running);
        server
    }

    fn not_started(database: Arc<TestDatabase>, settings: &[(&str, &str)]) -> Self {
        // The tests share one process, and some open hundreds of sockets.
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let url = database.url();
        let defaults =
            [("DATABASE_URL", &*url), ("AMBUSH_BOT_DELAY_MS", "0"), ("AMBUSH_RATE_LIMIT", "off")];
        let settings = defaults.iter().chain(settings);
        Self {
            child: None,
            in_process: None,
            urls: Arc::default(),
            settings: settings.map(|&(name, value)| (name.to_owned(), value.to_owned())).collect(),
            log: NamedTempFile::new().unwrap(),
            database,
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.settings.push((name.to_owned(), value.to_owned()));
    }

    /// The binary with this server's settings.
    pub fn command(&self) -> Command {
        let mut command = command();
        command.envs(self.settings.iter().cloned());
        command
    }

    pub async fn launch(&mut self) {
        self.launch_logging_to(self.log.as_file().try_clone().unwrap()).await;
    }

    pub async fn launch_logging_to(&mut self, log: std::fs::File) {
        let mut command = self.command();
        // Clients go on calling a server that was killed, and must not reach another test's.
        command.env("AMBUSH_LISTEN", format!("127.0.0.1:{}", free_port()));
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let line = timeout(PATIENCE * 2, lines.next_line()).await.unwrap().unwrap();
        let line = line.unwrap_or_else(|| panic!("the server did not start: {}", self.log()));
        *self.urls.lock() = vec![line[line.find("http").unwrap()..].to_owned()];
        self.child = Some(child);
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }

    pub async fn crash_and_restart(&mut self) {
        self.kill().await;
        self.launch().await;
    }

    pub async fn signal(&self, name: &str) {
        send_signal(self.child.as_ref().unwrap(), name).await;
    }

    /// As an operator would stop it.
    pub async fn stop(&mut self) {
        self.signal("TERM").await;
        assert!(self.exit_status().await.success());
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.take().unwrap().wait()).await.unwrap().unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// Waits for a line of the log with this message.
    pub async fn logged(&self, message: &str) -> Value {
        eventually(message, async || {
            let log = self.log();
            let mut lines = log.lines().filter_map(|line| line.parse::<Value>().ok());
            lines.rfind(|line| line["message"] == message)
        })
        .await
    }

    pub fn url(&self) -> String {
        self.urls.lock()[0].clone()
    }

    /// A bare connection, for a test that writes HTTP by hand.
    pub async fn dial(&self) -> TcpStream {
        TcpStream::connect(self.url().strip_prefix("http://").unwrap()).await.unwrap()
    }

    pub fn anonymous(&self) -> Client {
        Client::new(self.urls.clone())
    }

    pub async fn guest(&self) -> Client {
        self.anonymous().new_guest().await
    }

    pub async fn register(&self, nickname: &str) -> Client {
        let nobody = self.anonymous();
        nobody.with_session(&nobody.register_as(nickname).await.created())
    }

    pub async fn administrator(&self) -> Client {
        let mut create = self.command();
        let created = run_to_end(create.args(["admin", "create", "Keeper"]), PASSWORD.as_bytes());
        assert!(created.await.status.success());
        self.sign_in("Keeper").await
    }

    pub async fn sign_in(&self, login: &str) -> Client {
        let nobody = self.anonymous();
        nobody.with_session(&nobody.login(login, PASSWORD).await.ok())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            let notable = log.lines().filter(|line| !line.contains(r#""level":"INFO""#));
            notable.take(40).for_each(|line| eprintln!("server: {line}"));
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
