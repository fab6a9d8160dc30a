//! Starting a task for each match that is needed, and waking the matches whose deadlines have come.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::context::MatchContext;
use super::heartbeat::Heartbeat;
use super::inboxes::Inboxes;
use super::shared::{MatchTimings, RunnerShared};
use super::task::MatchTask;
use super::uptime::Uptime;
use super::writer::{CommitTarget, LoadSignals, Writer};
use crate::base::ids::UserId;
use crate::base::problem::Problem;
use crate::base::share::Share;
use crate::base::{random, time};
use crate::live::connections::Sockets;
use crate::live::messages::Message;
use crate::live::notifier::Notifier;
use crate::platform::bots::Bots;
use crate::platform::cluster::Node;
use crate::platform::db::{self, Db};
use crate::platform::limits::Overload;
use crate::store::matches::{self, MatchLog};

const SWEEP_EVERY: Duration = Duration::from_millis(500);
const WAKES_PER_SWEEP: usize = 500;

pub struct Runner {
    shared: Arc<RunnerShared>,
    /// One for each match in memory.
    tasks: TaskTracker,
    /// Where they run, whichever thread wakes them.
    threads: Handle,
    heartbeat: Heartbeat,
}

impl Runner {
    /// Takes over every unfinished match that no node has claimed.
    pub async fn start(
        db: Db,
        node: Option<Arc<Node>>,
        overload: Arc<Overload>,
        timings: MatchTimings,
        public_url: Option<String>,
    ) -> sqlx::Result<Arc<Self>> {
        // A connection is driven by the thread that opened it, and the writer has its own.
        let writers_db = db::for_one_task(&db);
        let log = MatchLog::open(db.clone(), writers_db, node.as_ref().map(|it| it.id)).await?;
        let log = Arc::new(log);
        Self::start_with(log.clone(), log, db, node, overload, timings, public_url).await
    }

    pub(super) async fn start_with(
        target: impl CommitTarget,
        log: Arc<MatchLog>,
        db: Db,
        node: Option<Arc<Node>>,
        overload: Arc<Overload>,
        timings: MatchTimings,
        public_url: Option<String>,
    ) -> sqlx::Result<Arc<Self>> {
        let heartbeat = Heartbeat::start(db.clone(), node.as_ref().map(|it| it.id)).await;
        let (uptime, tasks) = (Arc::new(Uptime::since(time::now())), TaskTracker::new());
        matches::wake_unclaimed(&db).await?;
        let stopping = CancellationToken::new();
        let sockets = Arc::new(Sockets::default());
        let shared = Arc::new(RunnerShared {
            db,
            notifier: Notifier::new(sockets.clone(), node.clone()),
            node,
            writer: Writer::start(
                target,
                log.clone(),
                LoadSignals { tasks: tasks.clone(), uptime: uptime.clone(), overload },
            )?,
            log,
            bots: Bots::start(timings.bot_think),
            uptime,
            timings,
            public_url,
            inboxes: Inboxes::new(stopping.clone()),
            sockets,
            stopping: stopping.clone(),
        });
        let runner = Arc::new(Self { shared, tasks, threads: Handle::current(), heartbeat });
        let beating = runner.clone();
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(async move { beating.heartbeat.keep().await }),
        );
        tokio::spawn(stopping.run_until_cancelled_owned(runner.clone().sweep()));
        Ok(runner)
    }

    /// Hands `message` to its match, which is loaded if need be. This never waits.
    pub fn send(&self, match_id: &str, message: Message) {
        if !random::is_id(match_id) {
            return message.refuse(Problem::no_such_match());
        }
        self.shared.inboxes.send(match_id, message, |match_id, inbox| {
            let context = MatchContext::new(self.shared.clone(), match_id, inbox);
            self.tasks.spawn_on(MatchTask(context).run(), &self.threads);
        });
    }

    pub fn notifier(&self) -> &Notifier {
        &self.shared.notifier
    }

    /// The sockets that the matches send their news to.
    pub fn sockets(&self) -> Arc<Sockets> {
        self.shared.sockets.clone()
    }

    pub fn match_log(&self) -> &MatchLog {
        &self.shared.log
    }

    pub fn note_new_looks(&self, user: UserId) {
        self.shared.inboxes.note_new_looks(user);
    }

    /// The site's nodes have changed.
    pub fn recheck_all(&self) {
        self.shared.inboxes.recheck_all();
    }

    /// Waits for the commits under way. Nothing else is left to store.
    pub async fn stop(&self) {
        self.shared.stopping.cancel();
        self.tasks.close();
        tokio::join!(self.tasks.wait(), self.heartbeat.stop());
    }

    /// Wakes the stored matches whose deadlines have come, and so learns that the database is up.
    async fn sweep(self: Arc<Self>) {
        let mut ticks = tokio::time::interval(SWEEP_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            let node = self.shared.node.as_deref();
            let Some(share) = node.map_or(Some(Share::WHOLE), Node::share) else {
                self.shared.uptime.fail(time::now());
                continue;
            };
            match matches::due_for_waking(
                &self.shared.db,
                node.map(|it| it.id),
                share,
                WAKES_PER_SWEEP,
            )
            .await
            {
                Ok(due) => {
                    // The players on other nodes cannot move.
                    if node.is_some_and(|node| !node.link.is_up()) {
                        self.shared.uptime.fail(time::now());
                    } else {
                        self.shared.uptime.beat(time::now());
                    }
                    due.iter().for_each(|match_id| self.send(match_id, Message::Wake));
                }
                Err(error) => {
                    self.shared.uptime.fail(time::now());
                    tracing::warn!(%error, "the database is out of reach, so clocks stand still");
                }
            }
        }
    }
}
