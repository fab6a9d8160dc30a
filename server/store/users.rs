//! The `users` table.

use match_core::Player;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::page::{Page, Paging};
use crate::base::fields::{Email, Nickname};
use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::base::{random, text};
use crate::platform::db::{self, Db, DbOrTx, Sql, Tx, sql};

/// The names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Player,
    Admin,
}

impl TryFrom<String> for Role {
    type Error = strum::ParseError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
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
    #[schema(value_type = String)]
    #[sqlx(try_from = "String")]
    pub role: Role,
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

impl From<&User> for Player {
    fn from(user: &User) -> Self {
        Self { id: user.id, public_id: user.public_id.clone(), nickname: user.nickname.clone() }
    }
}

/// The start of a query for [`User`]s, as `u`.
pub(super) fn select() -> Sql {
    sql("SELECT u.id, u.public_id, u.nickname, u.role, u.registered_at IS NULL AS guest, u.email,")
        .push("u.created_at, u.banned_at, u.ban_reason FROM users u")
}

pub async fn by_id<'a>(on: impl Into<DbOrTx<'a>>, id: UserId) -> sqlx::Result<User> {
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

/// What turns a guest into a registered user.
pub struct Credentials {
    pub email: Option<Email>,
    pub password_hash: String,
}

/// Creates a guest.
pub async fn insert(tx: &mut Tx, nickname: &Nickname, role: Role) -> Result<UserId> {
    let inserted = sql("INSERT INTO users (public_id, nickname, nickname_key, role, created_at)")
        .values([[
            random::id().into(),
            nickname.shown.as_str().into(),
            nickname.key.as_str().into(),
            <&str>::from(role).into(),
            time::now().into(),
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
        .bind(time::now())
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

/// Banning someone again changes only the reason.
pub async fn ban(tx: &mut Tx, id: UserId, reason: &str) -> sqlx::Result<()> {
    sql("UPDATE users SET banned_at = COALESCE(banned_at, ?), ban_reason = ? WHERE id = ?")
        .bind(time::now())
        .bind(reason)
        .bind(id)
        .execute(tx)
        .await
        .map(drop)
}

pub async fn unban(tx: &mut Tx, id: UserId) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET banned_at = NULL, ban_reason = NULL WHERE id = ?");
    update.bind(id).execute(tx).await.map(drop)
}

pub async fn set_role(tx: &mut Tx, id: UserId, role: Role) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET role = ? WHERE id = ?");
    update.bind(<&str>::from(role)).bind(id).execute(tx).await.map(drop)
}

/// Newest first. `wanted` is part of a nickname or an email, or a whole id.
pub async fn search(
    db: &Db,
    wanted: Option<&str>,
    banned: Option<bool>,
    paging: &Paging,
) -> Result<Page<User>> {
    let mut query = select()
        .push("WHERE u.deleted_at IS NULL")
        .push_some("AND u.id < ?", paging.cursor_row(db, "users").await?)
        .push_some("AND (u.banned_at IS NOT NULL) = ?", banned);
    if let Some(wanted) = wanted.map(text::fold) {
        // Unlike LIKE, INSTR gives % and _ no meaning.
        query = query
            .push("AND (INSTR(u.nickname_key, ?) > 0 OR INSTR(u.email_key, ?) > 0")
            .push("OR u.public_id = ?)")
            .bind(wanted.as_str())
            .bind(wanted.as_str())
            .bind(wanted);
    }
    let query = query.push("ORDER BY u.id DESC LIMIT ?").bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |user: &User| &user.public_id))
}

pub(super) fn taken(error: sqlx::Error) -> Problem {
    if db::is_duplicate(&error, "nickname_key") {
        Code::NicknameTaken.because("someone has this nickname already; choose another")
    } else if db::is_duplicate(&error, "email_key") {
        Code::EmailTaken.because("an account has this email already; sign in with it")
    } else {
        error.into()
    }
}
