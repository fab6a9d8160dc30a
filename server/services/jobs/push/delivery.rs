//! One try at pushing one notification to one device.

use std::time::Duration;

use metrics::counter;

use super::wording;
use crate::base::metric_names;
use crate::base::quiet_hours::QuietHours;
use crate::base::time::{self, DAY, HOUR, Timestamp};
use crate::platform::db::Db;
use crate::platform::push::{PushClient, PushMessage, PushOutcome};
use crate::store::notifications;
use crate::store::push::deliveries::Delivery;
use crate::store::push::subscriptions;

/// Far longer than a try can take. If a node dies during one, another tries again after this.
const CLAIM_LASTS: Duration = Duration::from_secs(120);
const MOST_TRIES: i64 = 6;
/// Each further wait is six times as long, so the last try comes after about 50 minutes.
const FIRST_RETRY: Duration = Duration::from_secs(2);
/// What a service has not handed on by then is left to the inbox.
const LONGEST_LIFETIME: Duration = DAY;
const SHORTEST_LIFETIME: Duration = Duration::from_secs(60);

pub async fn attempt(db: &Db, client: &PushClient, mut delivery: Delivery) -> sqlx::Result<()> {
    let notification = notifications::unread(db, delivery.notification_id).await?;
    let Some((notification, recipient)) = notification.zip(delivery.recipient(db).await?) else {
        return delivery.delete(db).await;
    };
    let (now, quiet_hours) = (time::now(), recipient.preferences.quiet_hours());
    if let Some(end) = quiet_hours.as_ref().and_then(|hours| hours.end(now)) {
        return delivery.postpone(db, end).await;
    }
    let unread = notifications::count_unread(db, recipient.user_id).await?;
    let payload = wording::payload(&notification, unread, recipient.preferences.is_chinese());
    let Some(payload) = payload.filter(|_| delivery.tries < MOST_TRIES) else {
        return delivery.delete(db).await;
    };
    if !delivery.claim(db, time::now() + CLAIM_LASTS).await? {
        return Ok(());
    }

    let message = PushMessage { payload, lifetime: lifetime(quiet_hours.as_ref(), now) };
    let count =
        |outcome: &'static str| counter!(metric_names::PUSHES, "outcome" => outcome).increment(1);
    match client.send(&recipient.endpoint, &recipient.keys, message).await {
        PushOutcome::Accepted => count("sent"),
        PushOutcome::Gone => {
            count("gone");
            subscriptions::delete_gone(db, &recipient.endpoint).await?;
        }
        PushOutcome::TryLater { wait, .. } if delivery.tries < MOST_TRIES => {
            count("retried");
            return delivery.postpone(db, time::now() + wait_after(delivery.tries, wait)).await;
        }
        PushOutcome::TryLater { cause, .. } | PushOutcome::Refused { cause } => {
            count("failed");
            // Never the endpoint, which is a secret of the device.
            tracing::warn!(service = delivery.service, cause, "gave up on a push");
        }
    }
    delivery.delete(db).await
}

/// A device that is offline now must not be woken by the message once its quiet hours have begun.
fn lifetime(quiet_hours: Option<&QuietHours>, now: Timestamp) -> Duration {
    let until_quiet =
        quiet_hours.map_or(LONGEST_LIFETIME, |hours| hours.next_start(now).since(now));
    until_quiet.clamp(SHORTEST_LIFETIME, LONGEST_LIFETIME)
}

fn wait_after(tries: i64, asked_for: Option<Duration>) -> Duration {
    let own = FIRST_RETRY * 6_u32.pow(tries as u32 - 1);
    own.max(asked_for.unwrap_or_default().min(HOUR))
}
