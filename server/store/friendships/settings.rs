//! The `friend_settings` table: a user's friend code, and whether friends may watch their games.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::{random, text};
use crate::platform::db::{self, Db, DbOrTx, sql};
use crate::store::users::{self, User};

#[derive(Default, Deserialize, Serialize, ToSchema, sqlx::FromRow)]
pub struct FriendSettings {
    /// Whether friends are shown which match the user is playing, so that they can watch it.
    friends_may_watch: bool,
}

pub async fn read(db: &Db, user: UserId) -> sqlx::Result<FriendSettings> {
    let select = sql("SELECT friends_may_watch FROM friend_settings WHERE user_id = ?");
    Ok(select.bind(user).optional(db).await?.unwrap_or_default())
}

pub async fn write(db: &Db, user: UserId, settings: &FriendSettings) -> sqlx::Result<()> {
    create_row(db, user).await?;
    let update = sql("UPDATE friend_settings SET friends_may_watch = ? WHERE user_id = ?");
    update.bind(settings.friends_may_watch).bind(user).execute(db).await.map(drop)
}

pub async fn stored_code(db: &Db, user: UserId) -> sqlx::Result<Option<String>> {
    let select = sql("SELECT code FROM friend_settings WHERE user_id = ? AND code IS NOT NULL");
    Ok(select.bind(user).column(db).await?.pop())
}

/// It is drawn when it is first asked for.
pub async fn code(db: &Db, user: UserId) -> sqlx::Result<String> {
    match stored_code(db, user).await? {
        Some(code) => Ok(code),
        // Two devices that ask at once must both get the same.
        None => draw_code(db, user, "AND code IS NULL").await,
    }
}

pub async fn replace_code(db: &Db, user: UserId) -> sqlx::Result<String> {
    draw_code(db, user, "").await
}

async fn draw_code(db: &Db, user: UserId, condition: &'static str) -> sqlx::Result<String> {
    create_row(db, user).await?;
    loop {
        let update = sql("UPDATE friend_settings SET code = ? WHERE user_id = ?").push(condition);
        match update.bind(random::friend_code()).bind(user).execute(db).await {
            Ok(_) => return stored_code(db, user).await?.ok_or(sqlx::Error::RowNotFound),
            Err(error) if db::is_duplicate(&error, "code") => {}
            Err(error) => return Err(error),
        }
    }
}

async fn create_row(db: &Db, user: UserId) -> sqlx::Result<()> {
    let insert = sql("INSERT INTO friend_settings (user_id) VALUES (?)").bind(user);
    insert.keep_on_conflict("user_id").execute(db).await.map(drop)
}

/// A banned user's code leads nowhere.
pub async fn owner_of_code<'a>(
    on: impl Into<DbOrTx<'a>>,
    typed: &str,
) -> sqlx::Result<Option<User>> {
    users::select()
        .push("JOIN friend_settings s ON s.user_id = u.id")
        .push("WHERE s.code = ? AND u.banned_at IS NULL AND u.deleted_at IS NULL")
        .bind(text::fold_code(typed))
        .optional(on)
        .await
}
