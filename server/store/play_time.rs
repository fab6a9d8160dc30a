//! How long each child has played today: the time from each of their moves to the next.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::time::{self, Timestamp};
use crate::base::time_zone;
use crate::platform::db::{Db, Sql, Tx, sql};

/// After this long without a move, the child is taken to have put the phone down.
const LONGEST_GAP: Duration = Duration::from_secs(2 * 60);
/// On SQLite, a transaction holds up every match's moves.
const CHILDREN_IN_A_COMMIT: usize = 32;

#[derive(Serialize, ToSchema)]
pub struct ChildMode {
    enabled: bool,
    /// Null for no limit.
    #[schema(required)]
    daily_minutes: Option<i64>,
    /// Whose days those are.
    time_zone: String,
    /// Of today's minutes. At 0, no new match may begin.
    #[schema(required)]
    pub seconds_left: Option<u64>,
    /// When the next day's minutes begin.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    resets_at: Option<Timestamp>,
}

#[derive(sqlx::FromRow)]
struct Row {
    daily_minutes: Option<i64>,
    time_zone: String,
    played_ms: i64,
    played_at: Timestamp,
}

impl Row {
    fn select(user: UserId) -> Sql {
        sql("SELECT daily_minutes, time_zone, played_ms, played_at FROM child_modes")
            .push("WHERE user_id = ?")
            .bind(user)
    }

    fn day_around(&self, at: Timestamp) -> Range<Timestamp> {
        let zone = time_zone::parse(&self.time_zone).map_or(TimeZone::UTC, |(zone, _)| zone);
        time_zone::day_around(at, &zone)
    }

    /// The time played on the day of `at`. `was_playing` adds the time since the latest move.
    fn played_by(&self, at: Timestamp, was_playing: bool) -> Duration {
        if self.played_at < self.day_around(at).start || time::is_ahead(self.played_at, at) {
            return Duration::ZERO;
        }
        let gap = if was_playing { gap_between(self.played_at, at) } else { Duration::ZERO };
        Duration::from_millis(self.played_ms as u64) + gap
    }
}

fn gap_between(earlier: Timestamp, later: Timestamp) -> Duration {
    later.since(earlier).min(LONGEST_GAP)
}

/// Each child's latest move. Moves are noted in memory and stored in batches, so that none waits.
#[derive(Default)]
pub struct PlayTime(Mutex<HashMap<UserId, Timestamp>>);

impl PlayTime {
    pub fn note_move(&self, child: UserId) {
        self.0.lock().insert(child, time::now());
    }

    /// If it fails, the next move makes up for it.
    pub async fn flush(&self, db: &Db) {
        let moves: Vec<(UserId, Timestamp)> = self.0.lock().drain().collect();
        for some in moves.chunks(CHILDREN_IN_A_COMMIT) {
            if let Err(error) = store_moves(db, some.to_vec()).await {
                tracing::warn!(%error, "cannot store how long children have played");
            }
        }
    }

    /// Notes that the child begins a match, unless today's minutes are used.
    pub async fn try_to_start(&self, db: &Db, child: UserId) -> sqlx::Result<bool> {
        if self.status(db, child).await?.seconds_left == Some(0) {
            return Ok(false);
        }
        note_start(db, child).await.map(|()| true)
    }

    pub async fn status(&self, db: &Db, user: UserId) -> sqlx::Result<ChildMode> {
        let unsaved = self.0.lock().remove_entry(&user);
        if let Some(latest) = unsaved {
            store_moves(db, vec![latest]).await?;
        }
        let Some(row) = Row::select(user).optional::<Row>(db).await? else {
            return Ok(ChildMode {
                enabled: false,
                daily_minutes: None,
                time_zone: "UTC".to_owned(),
                seconds_left: None,
                resets_at: None,
            });
        };
        let now = time::now();
        let played = row.played_by(now, is_playing(db, user).await?);
        let left = |minutes| Duration::from_secs(60 * minutes as u64).saturating_sub(played);
        Ok(ChildMode {
            enabled: true,
            daily_minutes: row.daily_minutes,
            seconds_left: row.daily_minutes.map(|minutes| left(minutes).as_secs()),
            resets_at: row.daily_minutes.map(|_| row.day_around(now).end),
            time_zone: row.time_zone,
        })
    }
}

/// The child is about to begin a match. The time since their last one ended is not play.
async fn note_start(db: &Db, child: UserId) -> sqlx::Result<()> {
    let (now, was_playing) = (time::now(), is_playing(db, child).await?);
    let mut tx = db.begin().await?;
    update(&mut tx, child, now, |row| row.played_by(now, was_playing)).await?;
    tx.commit().await
}

/// Adds what falls on today of a match that was played offline, with entries at these `times`.
pub async fn add_offline(tx: &mut Tx, child: UserId, times: &[Timestamp]) -> sqlx::Result<()> {
    let now = time::now();
    let played = |row: &Row| {
        let today = row.day_around(now);
        let gaps = times.windows(2).filter(|pair| today.contains(&pair[0]));
        row.played_by(now, false) + gaps.map(|pair| gap_between(pair[0], pair[1])).sum::<Duration>()
    };
    update(tx, child, now, played).await
}

async fn store_moves(db: &Db, mut moves: Vec<(UserId, Timestamp)>) -> sqlx::Result<()> {
    // Everyone locks users in the same order, so that no two transactions deadlock.
    moves.sort_unstable();
    let mut tx = db.begin().await?;
    for (child, at) in moves {
        update(&mut tx, child, at, |row| row.played_by(at, true)).await?;
    }
    tx.commit().await
}

async fn update(
    tx: &mut Tx,
    child: UserId,
    at: Timestamp,
    played: impl FnOnce(&Row) -> Duration,
) -> sqlx::Result<()> {
    let Some(row) = Row::select(child).for_update().optional::<Row>(&mut *tx).await? else {
        return Ok(());
    };
    sql("UPDATE child_modes SET played_ms = ?, played_at = ? WHERE user_id = ?")
        .bind(played(&row).as_millis() as i64)
        .bind(if time::is_ahead(row.played_at, at) { at } else { at.max(row.played_at) })
        .bind(child)
        .execute(tx)
        .await
        .map(drop)
}

async fn is_playing(db: &Db, user: UserId) -> sqlx::Result<bool> {
    let live = sql("SELECT COUNT(*) FROM match_seats s JOIN matches m ON m.id = s.match_id")
        .push("WHERE s.user_id = ? AND s.points IS NULL AND m.status = 'playing'");
    Ok(live.bind(user).number(db).await? > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_pause_counts_as_two_minutes_and_the_day_ends_at_the_familys_midnight() {
        let at = |time: &str| Timestamp::from_rfc3339(&format!("2026-03-01T{time}Z")).unwrap();
        let row = Row {
            daily_minutes: Some(30),
            time_zone: "Asia/Shanghai".to_owned(),
            played_ms: 60_000,
            played_at: at("15:00:00"),
        };
        let played = |time, was_playing| row.played_by(at(time), was_playing).as_secs();
        assert_eq!([played("15:00:20", true), played("15:00:20", false)], [80, 60]);
        assert_eq!([played("15:59:59", true), played("16:00:00", true)], [180, 0]);
    }
}
