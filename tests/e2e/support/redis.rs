//! A Redis that belongs to one test. It has a socket file for each node, so that one node can lose it.

use std::path::PathBuf;
use std::process::Stdio;

use redis::FromRedisValue;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::eventually;
use super::server::send_signal;

pub struct Redis {
    child: Option<Child>,
    folder: TempDir,
}

impl Redis {
    pub async fn start() -> Self {
        let mut redis = Self { child: None, folder: TempDir::new().unwrap() };
        redis.launch().await;
        redis
    }

    /// It starts empty. `AMBUSH_TEST_REDIS=valkey-server` runs Valkey.
    pub async fn launch(&mut self) {
        let program = std::env::var("AMBUSH_TEST_REDIS").unwrap_or("redis-server".to_owned());
        let mut command = Command::new(program);
        command.args(["--port", "0", "--save", "", "--unixsocket"]).arg(self.socket());
        command.current_dir(&self.folder).stdout(Stdio::null()).kill_on_drop(true);
        self.child = Some(command.spawn().expect("redis-server should be on the PATH"));
        eventually("Redis is up", async || self.try_ask::<String>("PING").await.ok()).await;
    }

    /// The `REDIS_URL` of the node with this index.
    pub fn admit(&self, node: usize) -> String {
        let door = self.folder.path().join(format!("node-{node}"));
        std::os::unix::fs::symlink(self.socket(), &door).unwrap();
        format!("redis+unix://{}", door.display())
    }

    /// Every node loses its connection, and this one cannot make another until it is admitted again.
    pub async fn shut_out(&self, node: usize) {
        std::fs::remove_file(self.folder.path().join(format!("node-{node}"))).unwrap();
        self.ask::<()>("CLIENT KILL TYPE pubsub").await;
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }

    pub async fn signal(&self, name: &str) {
        send_signal(self.child.as_ref().unwrap(), name).await;
    }

    pub async fn ask<T: FromRedisValue>(&self, command: &str) -> T {
        self.try_ask(command).await.unwrap()
    }

    async fn try_ask<T: FromRedisValue>(&self, command: &str) -> redis::RedisResult<T> {
        let client = redis::Client::open(format!("redis+unix://{}", self.socket().display()))?;
        let mut connection = client.get_multiplexed_async_connection().await?;
        let words: Vec<&str> = command.split(' ').collect();
        redis::Cmd::new().arg(words).query_async(&mut connection).await
    }

    fn socket(&self) -> PathBuf {
        self.folder.path().join("socket")
    }
}
