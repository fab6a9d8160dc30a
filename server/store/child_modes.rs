//! The `child_modes` table: a parent's PIN and settings.

use std::time::Duration;

use super::mail_links::{self, Purpose};
use super::push::subscriptions;
use super::users::User;
use super::{friendships, ratings, tickets};
use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, Tx, sql};

const FREE_PIN_TRIES: i64 = 5;
/// It doubles with each further try, up to a day.
const FIRST_PIN_WAIT: Duration = Duration::from_secs(5 * 60);

pub struct ChildSettings {
    pub daily_minutes: Option<u32>,
    pub time_zone: String,
}

pub fn check_is_on(user: &User) -> Result<()> {
    let off = || Code::Stale.because("child mode is not on").with_reason("no_child_mode");
    if user.child_mode { Ok(()) } else { Err(off()) }
}

/// `user` is locked in `tx`, and not in child mode.
pub async fn begin(
    tx: &mut Tx,
    user: UserId,
    pin_hash: String,
    settings: ChildSettings,
) -> sqlx::Result<()> {
    let ChildSettings { daily_minutes, time_zone } = settings;
    sql("INSERT INTO child_modes (user_id, pin_hash, daily_minutes, time_zone)")
        .values([[user.into(), pin_hash.into(), daily_minutes.into(), time_zone.into()]])
        .execute(&mut *tx)
        .await?;
    tickets::leave(&mut *tx, user).await?;
    friendships::withdraw_requests(tx, user).await?;
    subscriptions::delete_of_user(tx, user).await?;
    ratings::update_hidden(tx, user).await
}

/// For new pupils. They have no PIN, so nothing ends their child mode.
pub(super) async fn begin_without_pin(tx: &mut Tx, pupils: &[UserId]) -> sqlx::Result<()> {
    let rows = pupils.iter().map(|&pupil| [pupil.into(), "".into(), "UTC".into()]);
    let insert = sql("INSERT INTO child_modes (user_id, pin_hash, time_zone)");
    insert.values(rows).execute(tx).await.map(drop)
}

pub async fn change(tx: &mut Tx, user: UserId, settings: ChildSettings) -> sqlx::Result<()> {
    sql("UPDATE child_modes SET daily_minutes = ?, time_zone = ? WHERE user_id = ?")
        .bind(settings.daily_minutes)
        .bind(settings.time_zone)
        .bind(user)
        .execute(tx)
        .await
        .map(drop)
}

pub async fn end(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    sql("DELETE FROM child_modes WHERE user_id = ?").bind(user).execute(&mut *tx).await?;
    mail_links::void(tx, user, Some(Purpose::Pin)).await?;
    ratings::update_hidden(tx, user).await
}

pub async fn set_pin(tx: &mut Tx, user: UserId, pin_hash: String) -> sqlx::Result<()> {
    let update = sql("UPDATE child_modes SET pin_hash = ?, pin_tries = 0 WHERE user_id = ?");
    update.bind(pin_hash).bind(user).execute(&mut *tx).await?;
    mail_links::void(tx, user, Some(Purpose::Pin)).await
}

/// Counts a try at the PIN and gives its hash, or `None` outside child mode. The try is counted
/// before it is checked, so that guesses which come at once are limited too.
pub async fn count_pin_try(db: &Db, user: UserId) -> Result<Option<String>> {
    let (mut tx, now) = (db.begin().await?, time::now());
    let select = sql("SELECT pin_hash, pin_tries, pin_tried_at FROM child_modes WHERE user_id = ?");
    let row: Option<(String, i64, Timestamp)> =
        select.bind(user).for_update().optional(&mut tx).await?;
    let Some((hash, tries, tried_at)) = row else {
        return Ok(None);
    };
    let wait = time::left_of(wait_after(tries), tried_at, now);
    if tries >= FREE_PIN_TRIES && !wait.is_zero() {
        return Err(Problem::rate_limited(wait).with_reason("pin_attempts"));
    }
    sql("UPDATE child_modes SET pin_tries = pin_tries + 1, pin_tried_at = ? WHERE user_id = ?")
        .bind(now)
        .bind(user)
        .execute(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(Some(hash))
}

/// Forgets the tries, after a right one. False if the PIN has changed since it was checked.
pub async fn note_right_pin(tx: &mut Tx, user: UserId, pin_hash: &str) -> sqlx::Result<bool> {
    let update = sql("UPDATE child_modes SET pin_tries = 0 WHERE user_id = ? AND pin_hash = ?");
    Ok(update.bind(user).bind(pin_hash).execute(tx).await?.rows > 0)
}

pub async fn any_among(db: &Db, users: &[UserId]) -> sqlx::Result<bool> {
    let count = sql("SELECT COUNT(*) FROM child_modes WHERE user_id IN");
    Ok(!users.is_empty() && count.list(users.iter().copied()).number(db).await? > 0)
}

fn wait_after(tries: i64) -> Duration {
    let doublings = (tries - FREE_PIN_TRIES).clamp(0, 16) as u32;
    (FIRST_PIN_WAIT * 2_u32.pow(doublings)).min(DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_a_day() {
        let minutes = [5, 6, 7, 14, 1_000].map(|tries| wait_after(tries).as_secs() / 60);
        assert_eq!(minutes, [5, 10, 20, 1_440, 1_440]);
    }
}
