//! Past quarters, kept ready in a row for each UTC day. They can always be worked out again.

use std::ops::Range;
use std::time::Duration;

use super::quarter::{self, Quarter};
use crate::base::time::{self, DAY, QUARTER, Timestamp};
use crate::platform::db::{Db, sql};

/// A row is stored a little after the time that it names, so a quarter is left open this long.
const TIME_TO_SETTLE: Duration = Duration::from_secs(5 * 60);
/// Between two batches, the thread is free for the matches.
const DAYS_AT_ONCE: usize = 31;

/// Visits the quarters of `span` in order: from digests where it can, and the rest from the tables.
pub async fn read(
    db: &Db,
    span: Range<Timestamp>,
    mut visit: impl FnMut(Quarter),
) -> sqlx::Result<()> {
    let first_whole = (span.start + QUARTER - Duration::from_millis(1)).floor(QUARTER);
    let digested = first_whole..span.end.floor(QUARTER).min(digested_until(db).await?);
    if digested.is_empty() {
        return quarter::read(db, span, visit).await;
    }
    quarter::read(db, span.start..digested.start, &mut visit).await?;
    let mut next_day = digested.start.floor(DAY);
    while next_day < digested.end {
        let days = sql("SELECT day_at, quarters FROM digests WHERE day_at >= ? AND day_at < ?")
            .push("ORDER BY day_at LIMIT ?");
        let days: Vec<(Timestamp, Vec<u8>)> =
            days.bind(next_day).bind(digested.end).bind(DAYS_AT_ONCE).all(db).await?;
        for (_, stored) in &days {
            let quarters = decode(stored)?.into_iter();
            quarters.filter(|quarter| digested.contains(&quarter.start())).for_each(&mut visit);
        }
        next_day = days.last().map_or(digested.end, |&(day, _)| day + DAY);
    }
    quarter::read(db, digested.end..span.end, visit).await
}

/// Digests every quarter that has settled. `oldest_unsaved` is that of the activity still in memory.
pub async fn digest_past(db: &Db, oldest_unsaved: Option<Timestamp>) -> sqlx::Result<()> {
    let settled = settled_until();
    if sql("SELECT COUNT(*) FROM digests WHERE until_at > ?").bind(settled).number(db).await? > 0 {
        sql("DELETE FROM digests WHERE until_at > ?").bind(settled).execute(db).await?;
    }
    // After an outage, what was noted during it may not be stored yet.
    let settled = settled.min(oldest_unsaved.unwrap_or(settled));
    while let Some(next) = quarter::next_event(db, digested_until(db).await?).await?
        && next < settled
    {
        let day = next.floor(DAY);
        extend(db, day, settled.min(day + DAY)).await?;
    }
    Ok(())
}

/// Makes the digest of `day` reach as far as `until`.
async fn extend(db: &Db, day: Timestamp, until: Timestamp) -> sqlx::Result<()> {
    let stored = sql("SELECT until_at, quarters FROM digests WHERE day_at = ?").bind(day);
    let (from, mut quarters) = match stored.optional::<(Timestamp, Vec<u8>)>(db).await? {
        Some((reached, stored)) => (reached, decode(&stored)?),
        None => (day, Vec::new()),
    };
    quarter::read(db, from..until, |quarter| quarters.push(quarter)).await?;
    let encoded =
        postcard::to_stdvec(&quarters).map_err(|error| sqlx::Error::Encode(error.into()))?;
    let write = if from == day {
        sql("INSERT INTO digests (until_at, quarters, day_at) VALUES (?, ?, ?)")
    } else {
        sql("UPDATE digests SET until_at = ?, quarters = ? WHERE day_at = ?")
    };
    // Another node may have got further meanwhile.
    let write = write.bind(until).bind(encoded).bind(day);
    write.push_some("AND until_at = ?", (from != day).then_some(from)).execute(db).await.map(drop)
}

fn settled_until() -> Timestamp {
    (time::now() - TIME_TO_SETTLE).floor(QUARTER)
}

/// A digest that reaches past what has settled was made by a fast clock, and is left out.
async fn digested_until(db: &Db) -> sqlx::Result<Timestamp> {
    let last = sql("SELECT until_at FROM digests WHERE until_at <= ? ORDER BY day_at DESC LIMIT 1");
    Ok(last.bind(settled_until()).column(db).await?.pop().unwrap_or_default())
}

fn decode(stored: &[u8]) -> sqlx::Result<Vec<Quarter>> {
    postcard::from_bytes(stored).map_err(|error| {
        sqlx::Error::Decode(
            format!("a digest is damaged ({error}); empty the table `digests`").into(),
        )
    })
}
