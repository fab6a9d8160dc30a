//! The rows of `friendships`. Each says how one user stands with another.

use match_core::Avatar;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql, stored_by_name};

// The names are a stored format.
/// How a user stands with another. Only their download shows those whom they have `declined`.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, Serialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FriendStatus {
    Received,
    Friend,
    Sent,
    Declined,
}

stored_by_name!(FriendStatus);

/// A friend, or someone who has asked or been asked.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Contact {
    #[serde(skip)]
    pub id: UserId,
    pub user_id: String,
    nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
    guest: bool,
    #[sqlx(try_from = "String")]
    pub status: FriendStatus,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyFriendship {
    user_id: String,
    #[sqlx(try_from = "String")]
    status: FriendStatus,
    #[schema(value_type = String, format = DateTime)]
    changed_at: Timestamp,
}

/// False while either is banned.
pub async fn are_friends<'a>(
    on: impl Into<DbOrTx<'a>>,
    one: UserId,
    other: UserId,
) -> sqlx::Result<bool> {
    let count = sql("SELECT COUNT(*) FROM friendships f JOIN users a ON a.id = f.user_id")
        .push("JOIN users b ON b.id = f.other_id WHERE f.user_id = ? AND f.other_id = ?")
        .push("AND f.status = 'friend' AND a.banned_at IS NULL AND b.banned_at IS NULL");
    Ok(count.bind(one).bind(other).number(on).await? > 0)
}

/// Those who wait for an answer come first, then friends, and then those who were asked.
pub async fn contacts(db: &Db, user: UserId) -> sqlx::Result<Vec<Contact>> {
    let mut all: Vec<Contact> = select(user).push("ORDER BY u.nickname_key").all(db).await?;
    all.sort_by_key(|contact| contact.status);
    Ok(all)
}

pub async fn contact<'a>(
    on: impl Into<DbOrTx<'a>>,
    user: UserId,
    other: UserId,
) -> sqlx::Result<Option<Contact>> {
    select(user).push("AND f.other_id = ?").bind(other).optional(on).await
}

fn select(user: UserId) -> Sql {
    sql("SELECT u.id, u.public_id AS user_id, u.nickname, u.avatar, f.status,")
        .push("u.registered_at IS NULL AS guest")
        .push("FROM friendships f JOIN users u ON u.id = f.other_id")
        .push("WHERE f.user_id = ? AND f.status <> 'declined' AND u.banned_at IS NULL")
        .bind(user)
}

pub async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyFriendship>> {
    sql("SELECT u.public_id AS user_id, f.status, f.changed_at FROM friendships f")
        .push("JOIN users u ON u.id = f.other_id WHERE f.user_id = ? ORDER BY f.changed_at")
        .bind(user)
        .all(db)
        .await
}

pub(super) async fn status(
    tx: &mut Tx,
    user: UserId,
    other: UserId,
) -> sqlx::Result<Option<FriendStatus>> {
    let select = sql("SELECT status FROM friendships WHERE user_id = ? AND other_id = ?");
    let stored: Option<String> = select.bind(user).bind(other).column(tx).await?.pop();
    Ok(stored.and_then(|name| name.parse().ok()))
}

/// How many of the user's contacts have one of `statuses`. Nobody can remove a banned one, who is
/// not listed, so those do not count.
pub(super) async fn count(
    tx: &mut Tx,
    user: UserId,
    statuses: &[FriendStatus],
) -> sqlx::Result<i64> {
    sql("SELECT COUNT(*) FROM friendships f JOIN users u ON u.id = f.other_id")
        .push("WHERE f.user_id = ? AND u.banned_at IS NULL AND f.status IN")
        .bind(user)
        .list(statuses.iter().map(<&str>::from))
        .number(tx)
        .await
}

pub(super) async fn set(
    tx: &mut Tx,
    user: UserId,
    other: UserId,
    status: FriendStatus,
) -> sqlx::Result<()> {
    let name: &str = status.into();
    // Not REPLACE, which on MySQL would lock the rows beside this one.
    let update = sql("UPDATE friendships SET status = ?, changed_at = ?")
        .push("WHERE user_id = ? AND other_id = ?");
    let update = update.bind(name).bind(time::now()).bind(user).bind(other);
    if update.execute(&mut *tx).await?.rows == 0 {
        sql("INSERT INTO friendships (user_id, other_id, status, changed_at)")
            .values([[user.into(), other.into(), name.into(), time::now().into()]])
            .execute(tx)
            .await?;
    }
    Ok(())
}

/// A refusal stays, or the asker could undo it.
pub(super) async fn remove(tx: &mut Tx, user: UserId, other: UserId) -> sqlx::Result<()> {
    sql("DELETE FROM friendships WHERE user_id = ? AND other_id = ? AND status <> 'declined'")
        .bind(user)
        .bind(other)
        .execute(tx)
        .await
        .map(drop)
}
