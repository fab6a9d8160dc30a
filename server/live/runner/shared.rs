//! What the tasks of all matches on this node share.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::inboxes::Inboxes;
use super::uptime::Uptime;
use super::writer::Writer;
use crate::live::connections::Sockets;
use crate::live::notifier::Notifier;
use crate::platform::bots::Bots;
use crate::platform::cluster::Node;
use crate::platform::db::Db;
use crate::store::matches::MatchLog;

#[derive(Clone, Copy)]
pub struct MatchTimings {
    pub bot_delay: Duration,
    pub bot_think: Duration,
    pub unload_after: Duration,
    pub abandon_after: Duration,
}

pub struct RunnerShared {
    pub db: Db,
    /// `None` on a site with one node.
    pub node: Option<Arc<Node>>,
    pub writer: Writer,
    pub log: Arc<MatchLog>,
    pub bots: Bots,
    pub uptime: Arc<Uptime>,
    pub timings: MatchTimings,
    pub public_url: Option<String>,
    pub inboxes: Inboxes,
    pub sockets: Arc<Sockets>,
    pub notifier: Notifier,
    pub stopping: CancellationToken,
}
