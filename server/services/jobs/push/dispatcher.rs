//! Starting the deliveries that are due. Every node does, and the first to claim one sends it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{self, JoinSet};
use tokio::time::{sleep, timeout};

use super::delivery;
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::platform::push::PushClient;
use crate::store::push::deliveries::{self, Delivery};

/// Retries and the ends of quiet hours come with nobody announcing them.
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// However many announcements come, the table is read no more often than this.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(50);
/// Each service has its own places, so that one that hangs holds no other up.
const AT_ONCE_PER_SERVICE: usize = 8;
const READ_AT_ONCE: usize = 64;

pub async fn run(db: Db, hub: Arc<dyn Hub>, client: Arc<PushClient>) {
    let mut dispatcher =
        Dispatcher { db, client, tasks: JoinSet::new(), under_way: HashMap::new() };
    loop {
        if let Err(error) = dispatcher.start_due().await {
            tracing::warn!(%error, "cannot read what is to be pushed");
        }
        sleep(BETWEEN_ROUNDS).await;
        tokio::select! {
            _ = timeout(LOOK_EVERY, hub.notifier().announced.notified()) => {}
            Some(ended) = dispatcher.tasks.join_next_with_id() => dispatcher.note_end(ended),
        }
    }
}

struct Dispatcher {
    db: Db,
    client: Arc<PushClient>,
    tasks: JoinSet<()>,
    under_way: HashMap<task::Id, UnderWay>,
}

#[derive(PartialEq)]
struct UnderWay {
    service: String,
    notification_id: i64,
    session_id: i64,
}

impl Dispatcher {
    async fn start_due(&mut self) -> sqlx::Result<()> {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.note_end(ended);
        }
        loop {
            let busy = self.busy_services();
            let due = deliveries::due(&self.db, &busy, READ_AT_ONCE).await?;
            let (may_be_more, running) = (due.len() == READ_AT_ONCE, self.under_way.len());
            due.into_iter().for_each(|delivery| self.start(delivery));
            if !may_be_more || self.under_way.len() == running {
                return Ok(());
            }
        }
    }

    fn start(&mut self, delivery: Delivery) {
        let Delivery { notification_id, session_id, .. } = delivery;
        let new = UnderWay { service: delivery.service.clone(), notification_id, session_id };
        if self.is_busy(&new.service) || self.under_way.values().any(|it| *it == new) {
            return;
        }
        let (db, client) = (self.db.clone(), self.client.clone());
        let task = self.tasks.spawn(async move {
            if let Err(error) = delivery::attempt(&db, &client, delivery).await {
                tracing::warn!(%error, "cannot note the progress of a push");
                // It may still be due, and would be started again at once.
                sleep(LOOK_EVERY).await;
            }
        });
        self.under_way.insert(task.id(), new);
    }

    fn note_end(&mut self, ended: Result<(task::Id, ()), task::JoinError>) {
        self.under_way.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id));
    }

    fn is_busy(&self, service: &str) -> bool {
        self.under_way.values().filter(|it| it.service == service).count() >= AT_ONCE_PER_SERVICE
    }

    fn busy_services(&self) -> Vec<&str> {
        let mut services: Vec<&str> = self.under_way.values().map(|it| &*it.service).collect();
        services.sort_unstable();
        services.dedup();
        services.retain(|service| self.is_busy(service));
        services
    }
}
