//! How late it certainly is. Whatever expires for good goes by this, and not by the machine's clock,
//! so that one start with that clock years ahead deletes nobody.

use std::time::Duration;

use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, sql};

/// The most that it moves in one step. With a step each hour, it soon makes up for a real absence.
const LONGEST_STEP: Duration = DAY;

pub async fn read<'a>(on: impl Into<DbOrTx<'a>>) -> sqlx::Result<Timestamp> {
    let mut on = on.into();
    let noted = sql("SELECT read_at FROM gauges WHERE name = 'time'");
    let mut known: Option<Timestamp> = noted.column(on.reborrow()).await?.pop();
    if known.is_none() {
        // The site is new, or has been imported, or comes from an earlier release.
        (known,) = sql("SELECT MAX(last_used_at) FROM sessions").one(on).await?;
    }
    Ok(known.map_or(time::now(), |known| time::now().min(known + LONGEST_STEP)))
}

/// Takes one step towards the machine's clock.
pub async fn advance(db: &Db) -> sqlx::Result<Timestamp> {
    let trusted = read(db).await?;
    let behind = time::now().since(trusted);
    if behind > LONGEST_STEP {
        let days = behind.as_secs() / DAY.as_secs();
        tracing::warn!(days, "the clock has jumped ahead, so little expires for now; check it");
    }
    let note = sql("REPLACE INTO gauges (name, reading, read_at) VALUES ('time', 0, ?)");
    note.bind(trusted).execute(db).await?;
    Ok(trusted)
}
