//! The `queue_leavers` table. Someone who keeps leaving queue matches waits before the next.

use std::time::Duration;

use match_core::Attendance;

use crate::base::ids::UserId;
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{DbOrTx, Tx, sql};

/// By the number of strikes. The first is only a warning, and the last is still short, because a
/// child on a bad connection looks just like someone who walks away.
const WAIT_MINUTES: [u64; 7] = [0, 0, 1, 2, 4, 7, 10];

#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct Leaver {
    strikes: i64,
    left_at: Timestamp,
}

impl Leaver {
    /// One fades with each day.
    pub fn strikes(self, now: Timestamp) -> usize {
        let days = now.since(self.left_at).as_secs() / DAY.as_secs();
        (self.strikes as usize).saturating_sub(days as usize).min(WAIT_MINUTES.len() - 1)
    }

    pub fn wait(self, now: Timestamp) -> Duration {
        time::left_of(Duration::from_secs(60 * WAIT_MINUTES[self.strikes(now)]), self.left_at, now)
    }
}

pub async fn note(tx: &mut Tx, user: UserId, attendance: Attendance) -> sqlx::Result<()> {
    if attendance == Attendance::Stayed {
        let fade = sql("UPDATE queue_leavers SET strikes = strikes - 1");
        return fade
            .push("WHERE user_id = ? AND strikes > 0")
            .bind(user)
            .execute(tx)
            .await
            .map(drop);
    }
    let now = time::now();
    let strikes = (of_user(&mut *tx, user).await?.strikes(now) + 1).min(WAIT_MINUTES.len() - 1);
    sql("REPLACE INTO queue_leavers (user_id, strikes, left_at)")
        .values([[user.into(), strikes.into(), now.into()]])
        .execute(tx)
        .await
        .map(drop)
}

pub async fn of_user<'a>(on: impl Into<DbOrTx<'a>>, user: UserId) -> sqlx::Result<Leaver> {
    let select = sql("SELECT strikes, left_at FROM queue_leavers WHERE user_id = ?").bind(user);
    Ok(select.optional(on).await?.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strike_fades_with_each_day() {
        let leaver = Leaver { strikes: 3, left_at: Timestamp(0) };
        assert_eq!(
            [0, 1, 2, 9].map(|days| leaver.strikes(Timestamp(0) + DAY * days)),
            [3, 2, 1, 0]
        );
    }
}
