//! The `users` table.

use match_core::{Avatar, Player};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::page::{Page, Paging};
use super::ratings;
use crate::base::fields::Nickname;
use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::base::{random, text};
use crate::platform::db::{self, Db, DbOrTx, Sql, Tx, sql, stored_by_name};

// The names are a stored format.
/// What a user may do on the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Player,
    Admin,
}

stored_by_name!(Role);

// The names are a stored format.
/// Whether an email is known to be its user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EmailStatus {
    /// Nobody has asked. It can reset a password, but not a parent's PIN.
    Unchecked,
    /// It can reset nothing until its link has been opened.
    Pending,
    Confirmed,
}

stored_by_name!(EmailStatus);

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct User {
    #[serde(skip)]
    pub id: UserId,
    #[serde(rename = "id")]
    pub public_id: String,
    pub nickname: String,
    /// Whether an administrator chose the nickname, so that the user cannot change it.
    pub nickname_locked: bool,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    pub avatar: Option<String>,
    #[sqlx(try_from = "String")]
    pub role: Role,
    pub guest: bool,
    #[schema(required)]
    pub email: Option<String>,
    /// `unchecked`; `pending`, until the link that was mailed to it is opened; or `confirmed`.
    #[sqlx(try_from = "String")]
    pub email_status: EmailStatus,
    pub child_mode: bool,
    /// Present, and true, if a club made the account and its leaders look after it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub pupil: bool,
    /// Present, and true, if an administrator has named this user as one who may make clubs.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub club_maker: bool,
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

    pub fn check_registered(&self) -> Result<()> {
        if self.guest {
            return Err(Code::Forbidden
                .because("a guest must register first")
                .with_reason("guest"));
        }
        Ok(())
    }

    /// For what a pupil's leaders decide, and for what needs a password or a PIN, as they have neither.
    pub fn check_not_pupil(&self) -> Result<()> {
        let refusal = || Code::Forbidden.because("a club's leaders look after this account");
        if self.pupil { Err(refusal().with_reason("pupil")) } else { Ok(()) }
    }

    /// For whatever leads to strangers, or out of child mode.
    pub fn check_not_child(&self) -> Result<()> {
        if self.child_mode { Err(Problem::child_mode()) } else { Ok(()) }
    }
}

impl From<&User> for Player {
    fn from(user: &User) -> Self {
        player(user.id, &user.public_id, &user.nickname, user.avatar.as_deref())
    }
}

/// From a user's columns. An avatar that only a later release knows counts as none.
pub(super) fn player(id: UserId, public_id: &str, nickname: &str, avatar: Option<&str>) -> Player {
    let avatar = avatar.and_then(|name| name.parse().ok());
    Player { id, public_id: public_id.to_owned(), nickname: nickname.to_owned(), avatar }
}

/// The start of a query for [`User`]s, as `u`.
pub(super) fn select() -> Sql {
    sql("SELECT u.id, u.public_id, u.nickname, u.role, u.registered_at IS NULL AS guest, u.email,")
        .push("u.created_at, u.banned_at, u.ban_reason, u.nickname_locked, u.avatar,")
        .push("u.email_status, EXISTS (SELECT 1 FROM child_modes c WHERE c.user_id = u.id)")
        .push("AS child_mode, u.club_maker, EXISTS (SELECT 1 FROM club_members p")
        .push("WHERE p.user_id = u.id AND p.role = 'pupil') AS pupil FROM users u")
}

pub async fn by_id<'a>(on: impl Into<DbOrTx<'a>>, id: UserId) -> sqlx::Result<User> {
    select().push("WHERE u.id = ?").bind(id).one(on).await
}

pub async fn by_public_id(db: &Db, public_id: &str) -> Result<User> {
    select_by_public_id(public_id).optional(db).await?.ok_or_else(no_such_user)
}

/// A user whose profile `viewer` may see. A child has none for others, and sees only their own.
pub async fn with_profile(db: &Db, public_id: &str, viewer: Option<&User>) -> Result<User> {
    if let Some(viewer) = viewer {
        if viewer.public_id == public_id {
            return Ok(viewer.clone());
        }
        viewer.check_not_child()?;
    }
    Some(by_public_id(db, public_id).await?).filter(|it| !it.child_mode).ok_or_else(no_such_user)
}

pub async fn exists(db: &Db, public_id: &str) -> sqlx::Result<bool> {
    Ok(select_by_public_id(public_id).optional::<User>(db).await?.is_some())
}

/// Holds the user still until the transaction ends.
pub async fn lock(tx: &mut Tx, public_id: &str) -> Result<User> {
    select_by_public_id(public_id).for_update().optional(tx).await?.ok_or_else(no_such_user)
}

fn select_by_public_id(public_id: &str) -> Sql {
    select().push("WHERE u.public_id = ? AND u.deleted_at IS NULL").bind(public_id)
}

pub(super) fn no_such_user() -> Problem {
    Code::NotFound.because("there is no such user")
}

/// Creates a guest.
pub async fn insert(tx: &mut Tx, nickname: &Nickname, role: Role) -> Result<UserId> {
    check_no_look_alike(tx, nickname, None).await?;
    let inserted = sql("INSERT INTO users")
        .push("(public_id, nickname, nickname_key, skeleton, role, created_at)")
        .values([[
            random::id().into(),
            nickname.shown.as_str().into(),
            nickname.key.as_str().into(),
            nickname.skeleton.into(),
            <&str>::from(role).into(),
            time::now().into(),
        ]])
        .execute(tx)
        .await;
    Ok(UserId(inserted.map_err(explain_duplicate)?.id))
}

/// Makes the guest `id` a registered user, with everything that the guest had.
pub async fn register(tx: &mut Tx, id: UserId, password_hash: String) -> Result<()> {
    let updated = sql("UPDATE users SET password_hash = ?, registered_at = ?")
        .push("WHERE id = ? AND registered_at IS NULL AND deleted_at IS NULL")
        .bind(password_hash)
        .bind(time::now())
        .bind(id)
        .execute(tx)
        .await?;
    if updated.rows == 0 { Err(already_registered()) } else { Ok(()) }
}

pub fn already_registered() -> Problem {
    let detail = "this guest has registered already; `GET /me` shows the account";
    Code::Stale.because(detail).with_reason("already_registered")
}

/// `user` is locked in `tx`. A name that they have already is theirs to keep.
pub async fn rename(tx: &mut Tx, user: &User, nickname: &Nickname) -> Result<()> {
    if user.nickname == nickname.shown {
        return Ok(());
    }
    check_no_look_alike(tx, nickname, Some(user.id)).await?;
    sql("UPDATE users SET nickname = ?, nickname_key = ?, skeleton = ?, skeleton_twin = 0")
        .push("WHERE id = ?")
        .bind(nickname.shown.as_str())
        .bind(nickname.key.as_str())
        .bind(nickname.skeleton)
        .bind(user.id)
        .execute(tx)
        .await
        .map_err(explain_duplicate)?;
    Ok(())
}

/// The unique key catches two new names that come at once, but lets older look-alikes stand.
async fn check_no_look_alike(tx: &mut Tx, name: &Nickname, owner: Option<UserId>) -> Result<()> {
    let others = sql("SELECT COUNT(*) FROM users WHERE skeleton = ?").bind(name.skeleton);
    match others.push_some("AND id <> ?", owner).number(tx).await? {
        0 => Ok(()),
        _ => Err(nickname_taken()),
    }
}

pub async fn set_nickname_lock(tx: &mut Tx, id: UserId, is_locked: bool) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET nickname_locked = ? WHERE id = ?");
    update.bind(is_locked).bind(id).execute(tx).await.map(drop)
}

pub async fn set_club_maker(tx: &mut Tx, id: UserId, is_named: bool) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET club_maker = ? WHERE id = ?");
    update.bind(is_named).bind(id).execute(tx).await.map(drop)
}

pub async fn set_avatar(db: &Db, id: UserId, avatar: Avatar) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET avatar = ? WHERE id = ? AND deleted_at IS NULL");
    update.bind(<&str>::from(avatar)).bind(id).execute(db).await.map(drop)
}

/// Banning someone again changes only the reason.
pub async fn ban(tx: &mut Tx, id: UserId, reason: &str) -> sqlx::Result<()> {
    sql("UPDATE users SET banned_at = COALESCE(banned_at, ?), ban_reason = ? WHERE id = ?")
        .bind(time::now())
        .bind(reason)
        .bind(id)
        .execute(&mut *tx)
        .await?;
    ratings::update_hidden(tx, id).await
}

pub async fn unban(tx: &mut Tx, id: UserId) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET banned_at = NULL, ban_reason = NULL WHERE id = ?");
    update.bind(id).execute(&mut *tx).await?;
    ratings::update_hidden(tx, id).await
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

pub(super) fn nickname_taken() -> Problem {
    Code::NicknameTaken.because("someone has this nickname, or one that looks like it")
}

pub(super) fn explain_duplicate(error: sqlx::Error) -> Problem {
    // MySQL names the key, and SQLite its last column.
    let name_keys = ["nickname_key", "skeleton", "skeleton_twin"];
    if name_keys.iter().any(|key| db::is_duplicate(&error, key)) {
        nickname_taken()
    } else if db::is_duplicate(&error, "email_key") {
        Code::EmailTaken.because("an account has this email already; sign in with it")
    } else {
        error.into()
    }
}
