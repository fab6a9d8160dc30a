//! The `notifications` table: what each user is told of, kept until they have read it.

use match_core::{Avatar, schemas};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::page::{Page, Paging};
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::Result;
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};

/// More than a user can have matches and requests, so that what waits for them is never dropped.
const MOST_PER_USER: i64 = 500;
/// SQLite limits the depth of a condition.
const CONDITIONS_AT_ONCE: usize = 64;

// The names are a stored format.
/// What a notification tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum NotificationKind {
    Challenge,
    ChallengeAccepted,
    ChallengeDeclined,
    FriendRequest,
    FriendAccepted,
    YourTurn,
    TimeLow,
    Result,
    /// A club's leader or a tournament has seated the user while they were offline.
    GameReady,
}

impl NotificationKind {
    fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy)]
pub struct NewNotification {
    pub user: UserId,
    pub kind: NotificationKind,
    pub match_id: Option<MatchId>,
    /// The other person: who asks, challenges or has moved.
    pub sender: Option<UserId>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Notification {
    /// A later notification has a higher one.
    pub id: i64,
    // As text, since a later release may have stored a kind that this one does not know.
    #[schema(value_type = NotificationKind)]
    pub kind: String,
    /// It is also set once the user has dealt with the matter.
    #[sqlx(rename = "is_read")]
    pub read: bool,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::GameId>, nullable = false)]
    pub game: Option<String>,
    /// The other person, unless there is none or they have deleted their account.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub user_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub nickname: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    pub avatar: Option<String>,
}

/// Each replaces an earlier one of its kind about the same match, or without a match from the same
/// sender, and is queued for the user's subscribed devices. Once `tx` is committed, announce them
/// through the `Notifier`.
pub async fn add(tx: &mut Tx, new: &[NewNotification]) -> sqlx::Result<()> {
    for some in new.chunks(CONDITIONS_AT_ONCE) {
        add_some(tx, some).await?;
    }
    Ok(())
}

async fn add_some(tx: &mut Tx, new: &[NewNotification]) -> sqlx::Result<()> {
    let replaced = any_of(sql("SELECT n.id FROM notifications n WHERE"), new, is_the_same);
    let replaced = replaced.column(&mut *tx).await?;
    delete(tx, &replaced).await?;

    let recipients: Vec<(UserId, i64)> = sql("SELECT u.id,")
        .push("(SELECT COUNT(*) FROM notifications n WHERE n.user_id = u.id)")
        .push("FROM users u WHERE u.deleted_at IS NULL AND u.id IN")
        .padded_list(new.iter().map(|it| it.user))
        .all(&mut *tx)
        .await?;
    let (mut rows, now) = (Vec::new(), time::now());
    for (user, stored) in recipients {
        let own = || new.iter().filter(move |it| it.user == user);
        drop_oldest(tx, user, stored + own().count() as i64 - MOST_PER_USER).await?;
        rows.extend(own().map(|it| {
            [user.into(), it.kind.name().into(), it.match_id.into(), it.sender.into(), now.into()]
        }));
    }
    if rows.is_empty() {
        return Ok(());
    }
    let insert = sql("INSERT INTO notifications (user_id, kind, match_id, sender_id, created_at)");
    insert.values(rows).execute(&mut *tx).await?;

    let deliveries = sql("INSERT INTO push_deliveries (notification_id, session_id, due_at)")
        .push("SELECT n.id, p.session_id, n.created_at FROM notifications n")
        .push("JOIN push_subscriptions p ON p.user_id = n.user_id WHERE");
    any_of(deliveries, new, is_the_same).keep_on_conflict("tries").execute(tx).await.map(drop)
}

/// Appends the condition that the row `n` tells of the same as `new`.
fn is_the_same(query: Sql, new: &NewNotification) -> Sql {
    let query = query.push("n.user_id = ? AND n.kind = ?").bind(new.user).bind(new.kind.name());
    match new.match_id {
        Some(match_id) => query.push("AND n.match_id = ?").bind(match_id),
        None => query.push("AND n.match_id IS NULL AND n.sender_id = ?").bind(new.sender),
    }
}

/// Those that were read go first.
async fn drop_oldest(tx: &mut Tx, user: UserId, count: i64) -> sqlx::Result<()> {
    if count <= 0 {
        return Ok(());
    }
    let oldest = sql("SELECT id FROM notifications WHERE user_id = ?")
        .push("ORDER BY is_read DESC, id LIMIT ?");
    let oldest = oldest.bind(user).bind(count).column(&mut *tx).await?;
    delete(tx, &oldest).await
}

async fn delete(tx: &mut Tx, ids: &[i64]) -> sqlx::Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let delete = sql("DELETE FROM notifications WHERE id IN").padded_list(ids.iter().copied());
    delete.execute(tx).await.map(drop)
}

/// Appends `(… OR …)`. Like a padded list it repeats items, so as to have one of a few lengths.
fn any_of<T>(mut query: Sql, items: &[T], condition: impl Fn(Sql, &T) -> Sql) -> Sql {
    for (index, item) in items.iter().cycle().take(items.len().next_power_of_two()).enumerate() {
        query = condition(query.push(if index == 0 { "((" } else { ") OR (" }), item);
    }
    query.push("))")
}

/// Marks as read what each of these users was told of that match.
pub async fn mark_dealt_with<'a>(
    on: impl Into<DbOrTx<'a>>,
    seats: &[(UserId, MatchId)],
) -> sqlx::Result<()> {
    let mut on = on.into();
    for some in seats.chunks(CONDITIONS_AT_ONCE) {
        let update = any_of(mark_read(), some, |query, &(user, match_id)| {
            query.push("user_id = ? AND match_id = ?").bind(user).bind(match_id)
        });
        update.execute(on.reborrow()).await?;
    }
    Ok(())
}

pub async fn mark_read_up_to(db: &Db, user: UserId, newest: i64) -> sqlx::Result<()> {
    let update = mark_read().push("user_id = ? AND id <= ?").bind(user).bind(newest);
    update.execute(db).await.map(drop)
}

/// `sender`'s request to be `user`'s friend is answered or withdrawn.
pub(super) async fn close_request(tx: &mut Tx, user: UserId, sender: UserId) -> sqlx::Result<()> {
    request_from(mark_read(), user, sender).execute(tx).await.map(drop)
}

/// Shows a request of the last day as unread again, without a new push. False if there is none.
pub(super) async fn reopen_request(
    tx: &mut Tx,
    user: UserId,
    sender: UserId,
) -> sqlx::Result<bool> {
    let update = sql("UPDATE notifications SET is_read = FALSE WHERE created_at > ? AND");
    let update = request_from(update.bind(time::now() - DAY), user, sender);
    Ok(update.execute(tx).await?.rows > 0)
}

fn request_from(query: Sql, user: UserId, sender: UserId) -> Sql {
    let query = query.push("user_id = ? AND match_id IS NULL AND sender_id = ? AND kind = ?");
    query.bind(user).bind(sender).bind(NotificationKind::FriendRequest.name())
}

fn mark_read() -> Sql {
    sql("UPDATE notifications SET is_read = TRUE WHERE is_read = FALSE AND")
}

/// Deletes those about friendship, which have no match. `None` stands for anyone.
pub(super) async fn delete_about_friendship(
    tx: &mut Tx,
    user: Option<UserId>,
    sender: Option<UserId>,
) -> sqlx::Result<()> {
    sql("DELETE FROM notifications WHERE match_id IS NULL")
        .push_some("AND user_id = ?", user)
        .push_some("AND sender_id = ?", sender)
        .execute(tx)
        .await
        .map(drop)
}

pub async fn unread(db: &Db, id: i64) -> sqlx::Result<Option<Notification>> {
    select().push("WHERE n.id = ? AND n.is_read = FALSE").bind(id).optional(db).await
}

pub async fn count_unread(db: &Db, user: UserId) -> sqlx::Result<i64> {
    let count = sql("SELECT COUNT(*) FROM notifications WHERE user_id = ? AND is_read = FALSE");
    count.bind(user).number(db).await
}

pub async fn page(db: &Db, user: UserId, paging: &Paging) -> Result<Page<Notification>> {
    let query = select()
        .push("WHERE n.user_id = ?")
        .bind(user)
        .push_some("AND n.id < ?", paging.cursor_number()?)
        .push("ORDER BY n.id DESC LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |it: &Notification| &it.id))
}

pub(super) async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<Notification>> {
    select().push("WHERE n.user_id = ? ORDER BY n.id DESC").bind(user).all(db).await
}

fn select() -> Sql {
    sql("SELECT n.id, n.kind, n.is_read, n.created_at, m.public_id AS match_id, m.game,")
        .push("s.public_id AS user_id, s.nickname, s.avatar FROM notifications n")
        .push("LEFT JOIN matches m ON m.id = n.match_id")
        .push("LEFT JOIN users s ON s.id = n.sender_id AND s.deleted_at IS NULL")
}
