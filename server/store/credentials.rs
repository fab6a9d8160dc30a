//! What a user signs in with: their password and their email.

use super::users::{self, User};
use super::{reset_links, sessions};
use crate::base::fields::Email;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::base::text;
use crate::platform::db::{Db, Tx, sql};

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

/// Links that went to the old email stop working.
pub async fn set_email(tx: &mut Tx, id: UserId, email: Option<Email>) -> Result<User> {
    let (email, email_key) = email.map(|email| (email.shown, email.key)).unzip();
    let update = sql("UPDATE users SET email = ?, email_key = ? WHERE id = ?");
    update.bind(email).bind(email_key).bind(id).execute(&mut *tx).await.map_err(users::taken)?;
    reset_links::void(tx, id).await?;
    Ok(users::by_id(tx, id).await?)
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
