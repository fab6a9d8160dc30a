//! The `password_resets` table.

use std::time::Duration;

use super::users::{self, User};
use crate::base::ids::UserId;
use crate::base::time::{self, HOUR};
use crate::platform::db::{Db, DbOrTx, Tx, sql};
use crate::platform::secret_token;

const LIFETIME: Duration = HOUR;

/// A new token for the user with this email, if there is one. Their earlier tokens stay good, so
/// that a stranger cannot spoil the link that they are about to open.
pub async fn issue(db: &Db, email_key: &str) -> sqlx::Result<Option<(User, String)>> {
    let mut tx = db.begin().await?;
    let owner = users::select().push("WHERE u.email_key = ? AND u.banned_at IS NULL");
    let Some(user) = owner.bind(email_key).for_update().optional::<User>(&mut tx).await? else {
        return Ok(None);
    };
    let token = secret_token::draw();
    sql("INSERT INTO password_resets (token_hash, user_id, created_at)")
        .values([[secret_token::hash(&token).into(), user.id.into(), time::now().into()]])
        .execute(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(Some((user, token)))
}

/// The user whose password `token` may reset.
pub async fn owner<'a>(on: impl Into<DbOrTx<'a>>, token: &str) -> sqlx::Result<Option<User>> {
    users::select()
        .push("JOIN password_resets r ON r.user_id = u.id")
        .push("WHERE r.token_hash = ? AND r.created_at > ?")
        .bind(secret_token::hash(token))
        .bind(time::now() - LIFETIME)
        .optional(on)
        .await
}

pub async fn void(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    sql("DELETE FROM password_resets WHERE user_id = ?").bind(user).execute(tx).await.map(drop)
}

pub async fn delete_expired(db: &Db) -> sqlx::Result<()> {
    let expired = sql("DELETE FROM password_resets WHERE created_at < ?");
    expired.bind(time::now() - LIFETIME).execute(db).await.map(drop)
}
