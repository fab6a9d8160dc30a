//! Keeping the dashboard's figures ready.

use std::sync::Arc;
use std::time::Duration;

use crate::base::share::Share;
use crate::base::time::{self, Timestamp};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::store::activity::Activity;
use crate::store::stats;

const DIGEST_EVERY: Duration = Duration::from_secs(60);
const COUNT_ONLINE_EVERY: Duration = Duration::from_secs(2);
/// An unchanged count is written again this often, since an old one counts as a dead server's.
const RENEW_ONLINE_EVERY: Duration = Duration::from_secs(20);

pub async fn digest_loop(db: Db, hub: Arc<dyn Hub>, activity: Arc<Activity>) {
    // After an upgrade or an import this takes a while, during which the dashboard is slow.
    let mut is_behind = true;
    loop {
        if hub.share().is_some_and(Share::is_first) {
            match stats::digest_past(&db, activity.oldest_unsaved()).await {
                Ok(()) if std::mem::take(&mut is_behind) => {
                    tracing::info!("the statistics are digested");
                }
                Ok(()) => {}
                Err(error) => tracing::warn!(%error, "cannot digest the statistics"),
            }
        }
        tokio::time::sleep(DIGEST_EVERY).await;
    }
}

/// An idle server writes nothing.
pub async fn online_loop(db: Db, hub: Arc<dyn Hub>) {
    let (mut noted, mut noted_at) = (None, Timestamp::default());
    loop {
        let (online, now) = (hub.online(), time::now());
        let is_old = online > 0 && now.since(noted_at) >= RENEW_ONLINE_EVERY;
        // The sweeper logs an outage already.
        if (noted != Some(online) || is_old) && stats::note_online(&db, online).await.is_ok() {
            (noted, noted_at) = (Some(online), now);
        }
        tokio::time::sleep(COUNT_ONLINE_EVERY).await;
    }
}
