//! Runs the matches that are in memory, each in a task of its own. Where another node has the
//! match, that task forwards to it.

mod audience;
mod bots;
mod groups;
#[path = "task.rs"]
mod host;
#[path = "owned.rs"]
mod live;
#[path = "forwarded.rs"]
mod relay;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::uptime::Uptime;
use self::writer::{Destination, Gauges, Writer};
use super::{Message, no_such_match, store};
use crate::bots::Bots;
use crate::cluster::Node;
use crate::db::{self, Db};
use crate::hub::Share;
use crate::limits::Overload;
use crate::random;
use crate::timestamp::Timestamp;

/// The messages that may wait for one match. Beyond it, they are `unavailable`.
const INBOX: usize = 2_048;
/// So much of that room is for actions and commands, however many spectators come and go.
const KEPT_FOR_PLAYERS: usize = 256;
const SWEEP_EVERY: Duration = Duration::from_millis(500);
const WAKES_PER_SWEEP: usize = 500;

#[derive(Clone, Copy)]
pub struct Pace {
    pub bot_delay: Duration,
    pub bot_think: Duration,
    pub unload_after: Duration,
    pub abandon_after: Duration,
}

pub struct Runner {
    db: Db,
    /// `None` on a site with one node.
    node: Option<Arc<Node>>,
    writer: Writer,
    bots: Bots,
    uptime: Arc<Uptime>,
    pace: Pace,
    public_url: Option<String>,
    /// By public id. Messages are sent under this lock, so a host can leave without losing one.
    /// They are boxed, as an inbox keeps room for 64.
    inboxes: Mutex<HashMap<Arc<str>, mpsc::Sender<Box<Message>>>>,
    stopping: CancellationToken,
    hosts: TaskTracker,
}

impl Runner {
    /// Takes over every unfinished match that no node has claimed.
    pub async fn start(
        db: Db,
        node: Option<Arc<Node>>,
        overload: Arc<Overload>,
        pace: Pace,
        public_url: Option<String>,
    ) -> sqlx::Result<Arc<Self>> {
        // A connection is driven by the thread that opened it, and the writer has its own.
        Self::start_with(db::own_connections(&db), db, node, overload, pace, public_url).await
    }

    async fn start_with(
        destination: impl Destination,
        db: Db,
        node: Option<Arc<Node>>,
        overload: Arc<Overload>,
        pace: Pace,
        public_url: Option<String>,
    ) -> sqlx::Result<Arc<Self>> {
        let (uptime, hosts) = (Arc::new(Uptime::since(Timestamp::now())), TaskTracker::new());
        store::wake_the_unclaimed(&db).await?;
        let runner = Arc::new(Self {
            db,
            node,
            writer: Writer::start(
                destination,
                Gauges { hosts: hosts.clone(), uptime: uptime.clone(), overload },
            )?,
            bots: Bots::start(pace.bot_think),
            uptime,
            pace,
            public_url,
            inboxes: Mutex::default(),
            stopping: CancellationToken::new(),
            hosts,
        });
        tokio::spawn(runner.stopping.clone().run_until_cancelled_owned(runner.clone().sweep()));
        Ok(runner)
    }

    /// Hands `message` to its match, which is loaded if need be. This never waits.
    pub fn send(self: &Arc<Self>, match_id: &str, message: Message) {
        if !random::is_id(match_id) {
            return message.refuse(no_such_match());
        }
        let mut inboxes = self.inboxes.lock();
        if self.stopping.is_cancelled() {
            return message.send_back();
        }
        if !inboxes.contains_key(match_id) && message.needs_match() {
            let (sender, inbox) = mpsc::channel(INBOX);
            let match_id: Arc<str> = match_id.into();
            inboxes.insert(match_id.clone(), sender);
            self.hosts.spawn(host::run(self.clone(), match_id, inbox));
        }
        if let Some(inbox) = inboxes.get(match_id)
            && (message.is_urgent() || inbox.capacity() > KEPT_FOR_PLAYERS)
        {
            // A message that finds no room is dropped, which answers it.
            let _ = inbox.try_send(message.into());
        }
    }

    pub fn recheck_all(&self) {
        for inbox in self.inboxes.lock().values() {
            // A host that has no room for this is busy, and notices by itself.
            let _ = inbox.try_send(Message::Recheck.into());
        }
    }

    /// Waits for the commits under way. Nothing else is left to store.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.hosts.close();
        self.hosts.wait().await;
    }

    /// Wakes the stored matches whose deadlines have come, and so learns that the database is up.
    async fn sweep(self: Arc<Self>) {
        let mut ticks = tokio::time::interval(SWEEP_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            let node = self.node.as_deref();
            let Some(share) = node.map_or(Some(Share::WHOLE), Node::share) else {
                self.uptime.fail(Timestamp::now());
                continue;
            };
            match store::due_for_waking(&self.db, node.map(|it| it.id), share, WAKES_PER_SWEEP)
                .await
            {
                Ok(due) => {
                    self.uptime.beat(Timestamp::now());
                    // The players on other nodes cannot move.
                    if node.is_some_and(|node| !node.link.is_up()) {
                        self.uptime.fail(Timestamp::now());
                    }
                    due.iter().for_each(|match_id| self.send(match_id, Message::Wake));
                }
                Err(error) => {
                    self.uptime.fail(Timestamp::now());
                    tracing::warn!(%error, "the database is out of reach, so clocks stand still");
                }
            }
        }
    }
}
