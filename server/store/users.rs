//! The `users` table.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fields::{Email, Nickname};
use super::{reset_links, sessions};
use crate::db::{self, Db, On, Param, Sql, Tx, sql};
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;
use crate::{random, text};

pub const PLAYER: &str = "player";
pub const ADMIN: &str = "admin";

/// A user's internal id, which never leaves the server.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct UserId(pub i64);

impl From<UserId> for Param {
    fn from(id: UserId) -> Self {
        Self::Integer(id.0)
    }
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct User {
    #[serde(skip)]
    pub id: UserId,
    #[serde(rename = "id")]
    pub public_id: String,
    pub nickname: String,
    /// `player` or `admin`.
    pub role: String,
    pub guest: bool,
    #[schema(required)]
    pub email: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[serde(skip)]
    pub banned_at: Option<Timestamp>,
    /// An administrator's note, which the user is not shown.
    #[serde(skip)]
    pub ban_reason: Option<String>,
}

impl User {
    pub fn check_not_banned(&self) -> Result<()> {
        match self.banned_at {
            Some(_) => Err(Code::Banned.because("an administrator has banned this account")),
            None => Ok(()),
        }
    }
}

/// The start of a query for [`User`]s, as `u`.
pub fn select() -> Sql {
    sql("SELECT u.id, u.public_id, u.nickname, u.role, u.registered_at IS NULL AS guest, u.email,")
        .push("u.created_at, u.banned_at, u.ban_reason FROM users u")
}

pub async fn by_id<'a>(on: impl Into<On<'a>>, id: UserId) -> sqlx::Result<User> {
    select().push("WHERE u.id = ?").bind(id).one(on).await
}

pub async fn by_public_id(db: &Db, public_id: &str) -> Result<User> {
    named(public_id).optional(db).await?.ok_or_else(no_such_user)
}

/// Holds the user still until the transaction ends.
pub async fn lock(tx: &mut Tx, public_id: &str) -> Result<User> {
    named(public_id).for_update().optional(tx).await?.ok_or_else(no_such_user)
}

fn named(public_id: &str) -> Sql {
    select().push("WHERE u.public_id = ? AND u.deleted_at IS NULL").bind(public_id)
}

fn no_such_user() -> Problem {
    Code::NotFound.because("there is no such user")
}

/// `None` for a guest.
pub async fn password_hash(db: &Db, id: UserId) -> sqlx::Result<Option<String>> {
    let (hash,) = sql("SELECT password_hash FROM users WHERE id = ?").bind(id).one(db).await?;
    Ok(hash)
}

/// Locks the user, and says whether the password is still the one that was checked. Checking is too
/// slow to be done under the lock.
pub async fn still_has_password(tx: &mut Tx, id: UserId, hash: Option<&str>) -> sqlx::Result<bool> {
    let select = sql("SELECT password_hash FROM users WHERE id = ?").bind(id).for_update();
    let (present,): (Option<String>,) = select.one(tx).await?;
    Ok(present.as_deref() == hash)
}

/// The id and password hash of the registered user with this nickname or email.
pub async fn by_login(db: &Db, login: &str) -> sqlx::Result<Option<(UserId, String)>> {
    let key = text::fold(login);
    sql("SELECT id, password_hash FROM users WHERE password_hash IS NOT NULL")
        .push(if key.contains('@') { "AND email_key = ?" } else { "AND nickname_key = ?" })
        .bind(key)
        .optional(db)
        .await
}

/// What turns a guest into a registered user.
pub struct Credentials {
    pub email: Option<Email>,
    pub password_hash: String,
}

/// Creates a guest.
pub async fn insert(tx: &mut Tx, nickname: &Nickname, role: &str) -> Result<UserId> {
    let inserted = sql("INSERT INTO users (public_id, nickname, nickname_key, role, created_at)")
        .values([[
            random::id().into(),
            nickname.shown.as_str().into(),
            nickname.key.as_str().into(),
            role.into(),
            Timestamp::now().into(),
        ]])
        .execute(tx)
        .await;
    Ok(UserId(inserted.map_err(taken)?.id))
}

/// Makes the guest `id` a registered user, with everything that the guest had.
pub async fn register(
    tx: &mut Tx,
    id: UserId,
    nickname: &Nickname,
    credentials: Credentials,
) -> Result<()> {
    let (email, email_key) = credentials.email.map(|email| (email.shown, email.key)).unzip();
    let updated = sql("UPDATE users SET nickname = ?, nickname_key = ?, email = ?, email_key = ?,")
        .push("password_hash = ?, registered_at = ? WHERE id = ? AND registered_at IS NULL")
        .push("AND deleted_at IS NULL")
        .bind(nickname.shown.as_str())
        .bind(nickname.key.as_str())
        .bind(email)
        .bind(email_key)
        .bind(credentials.password_hash)
        .bind(Timestamp::now())
        .bind(id)
        .execute(tx)
        .await;
    match updated.map_err(taken)?.rows {
        0 => Err(Code::Stale.because("this guest has just registered; sign in instead")),
        _ => Ok(()),
    }
}

pub async fn rename(tx: &mut Tx, id: UserId, nickname: &Nickname) -> Result<User> {
    sql("UPDATE users SET nickname = ?, nickname_key = ? WHERE id = ?")
        .bind(nickname.shown.as_str())
        .bind(nickname.key.as_str())
        .bind(id)
        .execute(&mut *tx)
        .await
        .map_err(taken)?;
    Ok(by_id(tx, id).await?)
}

/// Links that went to the old email stop working.
pub async fn set_email(tx: &mut Tx, id: UserId, email: Option<Email>) -> Result<User> {
    let (email, email_key) = email.map(|email| (email.shown, email.key)).unzip();
    let update = sql("UPDATE users SET email = ?, email_key = ? WHERE id = ?");
    update.bind(email).bind(email_key).bind(id).execute(&mut *tx).await.map_err(taken)?;
    reset_links::void(tx, id).await?;
    Ok(by_id(tx, id).await?)
}

/// Whoever got in with the old password or a reset link is out, but for the session to `keep`.
/// Close their sockets once this has committed.
pub async fn set_password(
    tx: &mut Tx,
    id: UserId,
    hash: String,
    keep: Option<&str>,
) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET password_hash = ? WHERE id = ?");
    update.bind(hash).bind(id).execute(&mut *tx).await?;
    reset_links::void(tx, id).await?;
    sessions::end_all(tx, id, keep).await
}

fn taken(error: sqlx::Error) -> Problem {
    if db::is_duplicate(&error, "nickname_key") {
        Code::NicknameTaken.because("someone has this nickname already; choose another")
    } else if db::is_duplicate(&error, "email_key") {
        Code::EmailTaken.because("an account has this email already; sign in with it")
    } else {
        error.into()
    }
}
