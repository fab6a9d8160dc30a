//! What a user signs in with: their password and their email.

use super::mail_links::{self, Purpose};
use super::sessions;
use super::users::{self, EmailStatus, User};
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

/// `user` is locked in `tx`. Links that went to the old email stop working.
pub async fn set_email(
    tx: &mut Tx,
    user: &User,
    email: Option<&Email>,
    needs_confirming: bool,
) -> Result<()> {
    let is_same = user.email.as_deref().map(text::fold).as_ref() == email.map(|email| &email.key);
    let status = match email {
        Some(_) if is_same && user.email_status == EmailStatus::Confirmed => EmailStatus::Confirmed,
        Some(_) if needs_confirming => EmailStatus::Pending,
        _ => EmailStatus::Unchecked,
    };
    sql("UPDATE users SET email = ?, email_key = ?, email_status = ? WHERE id = ?")
        .bind(email.map(|email| email.shown.as_str()))
        .bind(email.map(|email| email.key.as_str()))
        .bind(<&str>::from(status))
        .bind(user.id)
        .execute(&mut *tx)
        .await
        .map_err(users::explain_duplicate)?;
    // A resent form must not spoil the confirmation link that the first one mailed.
    mail_links::void(tx, user.id, is_same.then_some(Purpose::Password)).await?;
    Ok(())
}

pub async fn confirm_email(tx: &mut Tx, id: UserId) -> sqlx::Result<()> {
    let update = sql("UPDATE users SET email_status = ? WHERE id = ?");
    update.bind(<&str>::from(EmailStatus::Confirmed)).bind(id).execute(tx).await.map(drop)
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
    mail_links::void(tx, id, Some(Purpose::Password)).await?;
    sessions::end_all(tx, id, keep).await
}
