//! Writing down that this server runs, so that whoever comes after it knows when it stopped.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::base::ids::NodeId;
use crate::base::time::{self, Timestamp};
use crate::platform::db::Db;
use crate::store::uptimes::{self, EXTEND_EVERY, LONGEST_GAP};

/// The last beat only makes an outage's start more exact, so a stop does not wait long for it.
const WAIT_AT_STOP: Duration = Duration::from_millis(300);

pub struct Heartbeat {
    db: Db,
    node: Option<NodeId>,
    /// This server's row and its end, unless the last beat failed.
    row: Mutex<Option<(i64, Timestamp)>>,
}

impl Heartbeat {
    /// A server that cannot write, as on a full disk, still starts, and shows what is stored.
    pub async fn start(db: Db, node: Option<NodeId>) -> Self {
        let heartbeat = Self { db, node, row: Mutex::default() };
        heartbeat.beat().await;
        heartbeat
    }

    pub async fn keep(&self) {
        loop {
            sleep(EXTEND_EVERY).await;
            self.beat().await;
        }
    }

    pub async fn stop(&self) {
        let _ = timeout(WAIT_AT_STOP, self.beat()).await;
    }

    async fn beat(&self) {
        let mut row = self.row.lock().await;
        let now = time::now();
        let written = match row.filter(|&(_, end)| (end..=end + LONGEST_GAP).contains(&now)) {
            Some((id, _)) => uptimes::extend(&self.db, id, now).await.map(|()| id),
            None => uptimes::begin(&self.db, self.node, now).await,
        };
        if let Err(error) = &written {
            tracing::debug!(%error, "cannot note that this server runs");
        }
        *row = written.ok().map(|id| (id, now));
    }
}
