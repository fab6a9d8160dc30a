//! Storing a match that a device played offline, whole and finished, in one transaction.

use match_core::{Change, NewMatch};

use super::idempotency::{self, Idempotency};
use super::log::{Run, packed};
use super::seats::SeatingError;
use super::update::MatchUpdate;
use super::write_error::WriteError;
use super::{consequences, create};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::time::Timestamp;
use crate::platform::db::{self, Db};
use crate::store::play_time;

/// It has been played through again under the rules.
pub struct OfflineMatch {
    /// What the device calls it.
    pub device_id: String,
    pub new: NewMatch,
    pub change: Change,
}

/// The public id of the match that `user` sent under this id, if they have.
pub async fn sent_earlier(db: &Db, user: UserId, device_id: &str) -> Result<Option<String>> {
    idempotency::created_earlier(db, user, Some(Idempotency::of_offline(device_id))).await
}

/// False if the same match arrived just before, and nothing was stored.
pub async fn store_offline(db: &Db, user: UserId, played: OfflineMatch) -> Result<bool> {
    let OfflineMatch { device_id, new, change } = played;
    let mut tx = db.begin().await?;
    let id = match create::insert(&mut tx, &new, Some(Idempotency::of_offline(&device_id))).await {
        Err(SeatingError::Database(error)) if db::is_duplicate(&error, "idempotency_key") => {
            return Ok(false);
        }
        inserted => inserted?,
    };
    let update = MatchUpdate { change, ..MatchUpdate::default() };
    let runs = Vec::from_iter(Run::of(&update.change.entries).map(|run| (id, run)));
    packed::append(&mut tx, &runs).await?;
    consequences::write(&mut tx, &[(id, &update)]).await.map_err(|error| match error {
        WriteError::Refused(error) | WriteError::Unknown(error) => Problem::from(error),
        WriteError::Declined(_, problem) => problem,
    })?;
    let times: Vec<Timestamp> = update.change.entries.iter().map(|entry| entry.at).collect();
    play_time::add_offline(&mut tx, user, &times).await?;
    tx.commit().await?;
    Ok(true)
}
