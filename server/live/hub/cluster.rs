//! The hub of a site with several nodes: this node's own, and messages to the others'.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use futures_util::future::BoxFuture;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::interface::Hub;
use super::local::LocalHub;
use super::presence::SitePresence;
use crate::base::ids::UserId;
use crate::base::share::Share;
use crate::live::connections::{Presence, PresenceId, Sockets};
use crate::live::messages::{MatchMessage, Message, NodeMessage};
use crate::live::notifier::Notifier;
use crate::live::runner::Runner;
use crate::platform::cluster::{self, Node};
use crate::platform::db::Db;
use crate::platform::redis::Incoming;
use crate::store::matches::MatchLog;
use crate::store::sessions;

/// How often the database is asked which sockets' sessions have ended, in case a message was lost.
const VERIFY_EVERY: Duration = Duration::from_secs(60);
const VERIFY_WITHOUT_REDIS_EVERY: Duration = Duration::from_secs(2);
/// Requests that are on their way to a leaving node still get sent back.
const LINGER: Duration = Duration::from_millis(250);

pub struct ClusterHub {
    db: Db,
    node: Arc<Node>,
    runner: Arc<Runner>,
    local: LocalHub,
    sockets: Arc<Sockets>,
    presence: Arc<SitePresence>,
    reporting: AbortOnDropHandle<()>,
}

impl ClusterHub {
    pub fn start(db: Db, node: Arc<Node>, incoming: Incoming, runner: Arc<Runner>) -> Arc<Self> {
        let (local, sockets) = (LocalHub::new(runner.clone()), runner.sockets());
        let presence = Arc::new(SitePresence::new(node.clone(), sockets.clone()));
        let reporter = presence.clone();
        let reporting = tokio::spawn(async move { reporter.keep_reporting().await });
        let reporting = AbortOnDropHandle::new(reporting);
        let hub = Arc::new(Self { db, node, runner, local, sockets, presence, reporting });
        let reader = hub.clone();
        tokio::spawn(incoming.read_each(move |message| reader.read(message)));
        tokio::spawn(hub.clone().follow_the_roster());
        tokio::spawn(hub.clone().keep_verifying_sessions());
        hub
    }

    fn read(&self, message: NodeMessage) {
        match message {
            NodeMessage::Match(match_id, message) => {
                self.runner.send(&match_id, message.into_message(&self.node, &match_id));
            }
            NodeMessage::RosterChanged => self.node.refresh_now.notify_one(),
            NodeMessage::Tell { user, frame } => self.local.send_to_user(&user, frame.into()),
            NodeMessage::Mine { user, match_id, frame } => {
                self.sockets.send_to_followers(&user, &match_id, || frame.get().into());
            }
            NodeMessage::UserChanged { user } => self.local.note_user_change(&user),
            NodeMessage::Notified { user } => self.sockets.hint_at_notifications(&user),
            NodeMessage::NewLooks(user) => self.local.note_new_looks(user),
            NodeMessage::EndSession { user, session } => self.local.end_session(&user, &session),
            NodeMessage::EndSessionsOf { user, except } => {
                self.local.end_sessions_of(&user, except.as_deref());
            }
        }
    }

    async fn follow_the_roster(self: Arc<Self>) {
        let mut roster = self.node.roster.subscribe();
        while roster.changed().await.is_ok() {
            self.runner.recheck_all();
        }
    }

    async fn keep_verifying_sessions(self: Arc<Self>) {
        let mut roster = self.node.roster.subscribe();
        let mut has_failed = false;
        loop {
            let are_all_linked = roster.borrow().members.iter().all(|member| member.has_redis);
            let is_calm = are_all_linked && self.node.link.is_up() && !has_failed;
            let pause = if is_calm { VERIFY_EVERY } else { VERIFY_WITHOUT_REDIS_EVERY };
            let _ = timeout(pause, roster.changed()).await;
            let ended = sessions::ended_among(&self.db, self.sockets.sessions()).await;
            has_failed = ended.is_err();
            self.sockets.revoke(&ended.unwrap_or_default());
        }
    }
}

impl Hub for ClusterHub {
    fn send(&self, match_id: &str, message: Message) {
        match message {
            // It is not worth finding out who has the match, if anyone does.
            Message::ReviewWishes if self.node.link.is_up() => {
                self.node.link.broadcast(&NodeMessage::Match(
                    match_id.to_owned(),
                    MatchMessage::ReviewWishes,
                ));
            }
            message => self.runner.send(match_id, message),
        }
    }

    fn enter(&self, presence: Presence) -> PresenceId {
        let id = self.local.enter(presence);
        self.presence.note_change(&id.user);
        id
    }

    fn leave(&self, id: &PresenceId) {
        self.local.leave(id);
        self.presence.note_change(&id.user);
    }

    fn online(&self) -> usize {
        self.presence.count()
    }

    fn is_here(&self, user: &str) -> bool {
        self.local.is_here(user)
    }

    fn are_online<'a>(&'a self, users: &'a [&str]) -> BoxFuture<'a, Vec<bool>> {
        Box::pin(self.presence.among(users))
    }

    fn send_to_user(&self, user: &str, frame: Utf8Bytes) {
        if !self.node.link.is_up() {
            return self.local.send_to_user(user, frame);
        }
        self.node
            .link
            .broadcast(&NodeMessage::Tell { user: user.to_owned(), frame: frame.to_string() });
    }

    fn notifier(&self) -> &Notifier {
        self.runner.notifier()
    }

    fn note_user_change(&self, user: &str) {
        self.local.note_user_change(user);
        self.node.link.broadcast(&NodeMessage::UserChanged { user: user.to_owned() });
    }

    fn note_new_looks(&self, user: UserId) {
        self.local.note_new_looks(user);
        self.node.link.broadcast(&NodeMessage::NewLooks(user));
    }

    fn end_session(&self, user: &str, session: &str) {
        self.local.end_session(user, session);
        let (user, session) = (user.to_owned(), session.to_owned());
        self.node.link.broadcast(&NodeMessage::EndSession { user, session });
    }

    fn end_sessions_of(&self, user: &str, except: Option<&str>) {
        self.local.end_sessions_of(user, except);
        let (user, except) = (user.to_owned(), except.map(str::to_owned));
        self.node.link.broadcast(&NodeMessage::EndSessionsOf { user, except });
    }

    fn share(&self) -> Option<Share> {
        self.node.share()
    }

    fn match_log(&self) -> &MatchLog {
        self.runner.match_log()
    }

    fn is_ready(&self) -> bool {
        self.node.lease.term().is_some()
    }

    fn stop(&self) -> BoxFuture<'_, usize> {
        Box::pin(async {
            self.runner.stop().await;
            match cluster::leave(&self.node).await {
                Ok(()) => tracing::info!("handed the matches over"),
                Err(error) => tracing::warn!(%error, "the matches move when the lease runs out"),
            }
            self.reporting.abort();
            tokio::join!(self.presence.withdraw(), sleep(LINGER)).0
        })
    }
}
