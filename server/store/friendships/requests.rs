//! Asking to be friends, answering, and ending a friendship. Each change locks both users, so that
//! two who ask each other at once become friends.

use super::rows::FriendStatus::{Declined, Friend, Received, Sent};
use super::rows::{self, Contact};
use super::{games, settings};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::platform::db::{Db, Tx, sql};
use crate::store::blocks;
use crate::store::notifications::{self, NewNotification, NotificationKind};
use crate::store::users::{self, User};

/// Together with the user's own requests, any of which may be accepted.
const MOST_FRIENDS: i64 = 200;
const MOST_RECEIVED: i64 = 100;

pub struct Asker<'a> {
    pub user: &'a User,
    /// Whether the parent's PIN came with the request, and was right.
    pub has_pin: bool,
    /// The other's friend code, as it was typed.
    pub code: Option<&'a str>,
}

/// Asks `other`, or accepts if they have asked. Gives them as the asker now sees them, and whether
/// anything has changed for `other`.
pub async fn ask(db: &Db, asker: Asker<'_>, other: &User) -> Result<(Contact, bool)> {
    let mut tx = db.begin().await?;
    let (user, other) = lock_both(&mut tx, asker.user, other).await?;
    if !asker.has_pin {
        user.check_not_child()?;
    }
    let own = rows::status(&mut tx, user.id, other.id).await?;
    let is_known = matches!(own, Some(Friend | Sent | Received));
    if other.banned_at.is_some() || !(is_known || may_find(&mut tx, &asker, &other).await?) {
        return Err(users::no_such_user());
    }
    if blocks::exists(&mut tx, user.id, other.id).await? {
        let detail = "you have blocked this user; unblock them first";
        return Err(Problem::invalid("user", detail).with_reason("blocked"));
    }
    if !matches!(own, Some(Friend | Sent)) {
        check_room_for_friend(&mut tx, user.id).await?;
        rows::set(&mut tx, user.id, other.id, Sent).await?;
    }
    let affects_other = match rows::status(&mut tx, other.id, user.id).await? {
        Some(Sent) => accept(&mut tx, user.id, other.id).await.map(|()| true)?,
        None if !blocks::exists(&mut tx, other.id, user.id).await? => {
            deliver(&mut tx, user.id, other.id).await.map(|()| true)?
        }
        // To someone who is declined or blocked, the request looks like any that waits.
        _ => false,
    };
    let contact = rows::contact(&mut tx, user.id, other.id).await?;
    tx.commit().await?;
    Ok((contact.ok_or_else(users::no_such_user)?, affects_other))
}

/// A child's id is not enough, since a stranger may have seen it before child mode began.
async fn may_find(tx: &mut Tx, asker: &Asker<'_>, other: &User) -> sqlx::Result<bool> {
    if !other.child_mode {
        return Ok(true);
    }
    // A pupil has no PIN with which to accept.
    if other.pupil {
        return Ok(false);
    }
    if let Some(code) = asker.code
        && settings::owner_of_code(&mut *tx, code).await?.is_some_and(|it| it.id == other.id)
    {
        return Ok(true);
    }
    games::have_shared_private_table(tx, asker.user.id, other.id).await
}

async fn check_room_for_friend(tx: &mut Tx, user: UserId) -> Result<()> {
    if rows::count(tx, user, &[Friend, Sent]).await? < MOST_FRIENDS {
        return Ok(());
    }
    let detail = format!("you may have {MOST_FRIENDS} friends and requests; remove one first");
    Err(Problem::invalid("user", detail).with_reason("too_many_friends"))
}

async fn deliver(tx: &mut Tx, asker: UserId, asked: UserId) -> Result<()> {
    if rows::count(tx, asked, &[Received]).await? >= MOST_RECEIVED {
        let detail = "this user has too many requests to answer; let them ask you instead";
        return Err(Problem::invalid("user", detail).with_reason("too_many_requests"));
    }
    rows::set(tx, asked, asker, Received).await?;
    // Withdrawing and asking again must not ring a phone each time.
    if !notifications::reopen_request(tx, asked, asker).await? {
        notify(tx, asked, NotificationKind::FriendRequest, asker).await?;
    }
    Ok(())
}

async fn accept(tx: &mut Tx, user: UserId, asker: UserId) -> sqlx::Result<()> {
    rows::set(tx, user, asker, Friend).await?;
    rows::set(tx, asker, user, Friend).await?;
    notifications::close_request(tx, user, asker).await?;
    notify(tx, asker, NotificationKind::FriendAccepted, user).await
}

async fn notify(
    tx: &mut Tx,
    user: UserId,
    kind: NotificationKind,
    sender: UserId,
) -> sqlx::Result<()> {
    let new = NewNotification { user, kind, match_id: None, sender: Some(sender) };
    notifications::add(tx, &[new]).await
}

/// Declines `other`'s request, withdraws the user's own, or ends their friendship. Gives whether
/// anything has changed for `other`.
pub async fn end(db: &Db, user: &User, other: &User) -> Result<bool> {
    let mut tx = db.begin().await?;
    lock_both(&mut tx, user, other).await?;
    let affects_other = end_locked(&mut tx, user.id, other.id).await?;
    tx.commit().await?;
    Ok(affects_other)
}

/// As [`end`], in the transaction that stores `user`'s block of `other`.
pub async fn end_for_block(tx: &mut Tx, user: &User, other: &User) -> Result<bool> {
    lock_both(tx, user, other).await?;
    notifications::delete_about_friendship(tx, Some(user.id), Some(other.id)).await?;
    Ok(end_locked(tx, user.id, other.id).await?)
}

async fn end_locked(tx: &mut Tx, user: UserId, other: UserId) -> sqlx::Result<bool> {
    match rows::status(tx, user, other).await? {
        Some(Received) => {
            rows::set(tx, user, other, Declined).await?;
            notifications::close_request(tx, user, other).await?;
            Ok(false)
        }
        Some(Friend | Sent) => {
            let affects_other =
                matches!(rows::status(tx, other, user).await?, Some(Friend | Received));
            rows::remove(tx, user, other).await?;
            rows::remove(tx, other, user).await?;
            notifications::close_request(tx, other, user).await?;
            Ok(affects_other)
        }
        Some(Declined) | None => Ok(false),
    }
}

/// Drops every open request from and to a user who is locked in `tx`, as they are banned or child
/// mode begins. Their friends stay.
pub async fn withdraw_requests(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    for column in ["user_id", "other_id"] {
        let delete = sql("DELETE FROM friendships WHERE status IN ('sent', 'received') AND");
        delete.push(column).push("= ?").bind(user).execute(&mut *tx).await?;
    }
    notifications::delete_about_friendship(tx, Some(user), None).await?;
    notifications::delete_about_friendship(tx, None, Some(user)).await
}

/// Gives both as they are now. Everyone locks users in the order of their ids.
async fn lock_both(tx: &mut Tx, one: &User, other: &User) -> Result<(User, User)> {
    if one.id < other.id {
        Ok((users::lock(tx, &one.public_id).await?, users::lock(tx, &other.public_id).await?))
    } else {
        let other = users::lock(tx, &other.public_id).await?;
        Ok((users::lock(tx, &one.public_id).await?, other))
    }
}
