//! Removing what has expired: sessions, mailed links, forgotten tournaments, and guests who never came back.

use std::sync::Arc;
use std::time::Duration;

use crate::base::ids::UserId;
use crate::base::share::Share;
use crate::base::time::HOUR;
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::services::interventions;
use crate::store::push::subscriptions;
use crate::store::{absent_guests, mail_links, sessions, tournaments, trusted_time};

const GUESTS_AT_ONCE: usize = 100;
/// On SQLite, each deletion holds up every match's moves.
const BETWEEN_GUESTS: Duration = Duration::from_millis(10);

pub async fn run(db: Db, hub: Arc<dyn Hub>, guest_lifetime: Duration) {
    loop {
        if hub.share().is_some_and(Share::is_first)
            && let Err(error) = clean_up(&db, &*hub, guest_lifetime).await
        {
            tracing::warn!(%error, "cannot remove expired sessions and guests");
        }
        tokio::time::sleep(HOUR).await;
    }
}

async fn clean_up(db: &Db, hub: &dyn Hub, guest_lifetime: Duration) -> sqlx::Result<()> {
    let now = trusted_time::advance(db).await?;
    let away_since = now - guest_lifetime;
    sessions::delete_expired(db, now).await?;
    subscriptions::delete_those_of_ended_sessions(db).await?;
    mail_links::delete_expired(db).await?;
    tournaments::rows::end_forgotten(db, now).await?;
    let mut after = UserId(0);
    loop {
        let guests = absent_guests::list(db, away_since, after, GUESTS_AT_ONCE).await?;
        let Some(last) = guests.last() else {
            return Ok(());
        };
        after = last.id;
        for guest in &guests {
            let mut tx = db.begin().await?;
            if let Some(guest) = absent_guests::lock(&mut tx, away_since, guest.id).await? {
                interventions::erase_user(hub, tx, &guest).await?;
                tokio::time::sleep(BETWEEN_GUESTS).await;
            }
        }
        tracing::info!(guests = guests.len(), "deleted guests who never came back");
    }
}
