//! The one connection to Redis. A message is lost only when its sender's or its receiver's breaks,
//! and each new connection is counted, so the others can tell when to ask again.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use metrics::{counter, gauge};
use parking_lot::Mutex;
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Msg, PushInfo, RedisResult};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout};

use super::address::RedisAddress;
use crate::base::ids::NodeId;
use crate::base::metric_names;

/// A Redis that is silent for this long counts as lost.
const TIMEOUT: Duration = Duration::from_secs(2);
const PING_EVERY: Duration = Duration::from_millis(250);
const RECONNECT_EVERY: Duration = Duration::from_millis(250);

pub struct Link {
    address: RedisAddress,
    config: AsyncConnectionConfig,
    site: String,
    node: NodeId,
    connection: Mutex<Option<MultiplexedConnection>>,
    connections: AtomicU32,
    /// For each node, or for all: its messages, one on each line. They gather for one round trip at
    /// most, and are dropped while Redis is away.
    unsent: Mutex<HashMap<Option<NodeId>, Vec<u8>>>,
    queued: Notify,
}

/// The messages for this node. Its reader never waits for anything else, so they do not pile up.
pub struct Incoming(mpsc::UnboundedReceiver<PushInfo>);

impl Link {
    pub async fn open(
        address: &RedisAddress,
        site: &str,
        node: NodeId,
    ) -> Result<(Self, Incoming), String> {
        let (pushes, incoming) = mpsc::unbounded_channel();
        let link = Self {
            address: address.clone(),
            config: AsyncConnectionConfig::new()
                .set_connection_timeout(Some(TIMEOUT))
                .set_response_timeout(Some(TIMEOUT))
                .set_push_sender(pushes),
            site: site.to_owned(),
            node,
            connection: Mutex::default(),
            connections: AtomicU32::new(0),
            unsent: Mutex::default(),
            queued: Notify::new(),
        };
        link.connect().await.map_err(|error| address.cannot_reach(&error))?;
        Ok((link, Incoming(incoming)))
    }

    pub fn is_up(&self) -> bool {
        self.connection.lock().is_some()
    }

    pub fn connection(&self) -> Option<MultiplexedConnection> {
        self.connection.lock().clone()
    }

    pub fn connections(&self) -> u32 {
        self.connections.load(Ordering::Relaxed)
    }

    /// The full name of a key or a channel.
    pub fn key(&self, name: &str) -> String {
        format!("ambush:{}:{name}", self.site)
    }

    pub fn send(&self, to: NodeId, message: &impl Serialize) {
        self.enqueue(Some(to), message);
    }

    /// To every node, this one too.
    pub fn broadcast(&self, message: &impl Serialize) {
        self.enqueue(None, message);
    }

    fn enqueue(&self, to: Option<NodeId>, message: &impl Serialize) {
        if !self.is_up() {
            return;
        }
        counter!(metric_names::NODE_MESSAGES).increment(1);
        let mut unsent = self.unsent.lock();
        let lines = unsent.entry(to).or_default();
        serde_json::to_writer(&mut *lines, message).expect("our own types always serialise");
        lines.push(b'\n');
        self.queued.notify_one();
    }

    /// Sends what is queued, and connects again whenever it must. `changed` hears of both ends of
    /// an outage.
    pub async fn run(&self, changed: &Notify) {
        loop {
            if let Some(connection) = self.connection()
                && let Err(error) = self.publish_for_ever(connection).await
            {
                tracing::warn!(%error, "Redis is out of reach, so clocks stand still");
            }
            *self.connection.lock() = None;
            self.unsent.lock().clear();
            gauge!(metric_names::REDIS_UP).set(0);
            changed.notify_one();
            while self.connect().await.is_err() {
                sleep(RECONNECT_EVERY).await;
            }
            tracing::info!("Redis is back");
            changed.notify_one();
            // A Redis that takes connections and refuses the rest must not keep us busy.
            sleep(RECONNECT_EVERY).await;
        }
    }

    async fn connect(&self) -> RedisResult<()> {
        let client = &self.address.0;
        let mut connection =
            client.get_multiplexed_async_connection_with_config(&self.config).await?;
        for to in [Some(self.node), None] {
            connection.subscribe(self.channel(to)).await?;
        }
        self.connections.fetch_add(1, Ordering::Relaxed);
        *self.connection.lock() = Some(connection);
        gauge!(metric_names::REDIS_UP).set(1);
        Ok(())
    }

    async fn publish_for_ever(&self, mut connection: MultiplexedConnection) -> RedisResult<()> {
        loop {
            let is_quiet = timeout(PING_EVERY, self.queued.notified()).await.is_err();
            let mut batch = redis::pipe();
            for (to, lines) in std::mem::take(&mut *self.unsent.lock()) {
                batch.cmd("PUBLISH").arg(self.channel(to)).arg(lines).ignore();
            }
            if is_quiet {
                batch.cmd("PING").ignore();
            }
            if !batch.is_empty() {
                batch.exec_async(&mut connection).await?;
            }
        }
    }

    fn channel(&self, to: Option<NodeId>) -> String {
        to.map_or_else(|| self.key("all"), |node| self.key(&format!("node:{}", node.0)))
    }
}

impl Incoming {
    pub async fn read_each<M: DeserializeOwned>(mut self, mut read: impl FnMut(M)) {
        while let Some(push) = self.0.recv().await {
            let Some(message) = Msg::from_push_info(push) else {
                continue;
            };
            let lines = String::from_utf8_lossy(message.get_payload_bytes());
            for line in lines.lines() {
                match serde_json::from_str(line) {
                    Ok(message) => read(message),
                    // The error itself might quote a player's view.
                    Err(_) => tracing::warn!("cannot read a message; is another node newer?"),
                }
            }
        }
    }
}
