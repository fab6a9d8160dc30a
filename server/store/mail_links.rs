//! The links that are mailed to users. Their table is called `password_resets`.

use std::time::Duration;

use strum::IntoStaticStr;

use super::users::{self, EmailStatus, User};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::time::{self, DAY, HOUR};
use crate::platform::db::{Db, DbOrTx, Tx, sql};
use crate::platform::secret_token;

/// What a link does. The names are a stored format.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    /// Resets the password.
    Password,
    /// Resets a parent's PIN.
    Pin,
    /// Confirms the email.
    Email,
}

impl Purpose {
    const ALL: [Self; 3] = [Self::Password, Self::Pin, Self::Email];

    fn lifetime(self) -> Duration {
        if self == Self::Email { DAY.saturating_mul(7) } else { HOUR }
    }

    /// Whether such a link may go to an email with this status.
    pub fn trusts(self, status: EmailStatus) -> bool {
        match self {
            Self::Password => status != EmailStatus::Pending,
            Self::Pin => status == EmailStatus::Confirmed,
            Self::Email => true,
        }
    }
}

/// A new token for the user with this email, if there is one. Their earlier tokens stay good, so
/// that a stranger cannot spoil the link that they are about to open.
pub async fn issue(
    db: &Db,
    email_key: &str,
    purpose: Purpose,
) -> sqlx::Result<Option<(User, String)>> {
    let mut tx = db.begin().await?;
    let owner = users::select().push("WHERE u.email_key = ? AND u.banned_at IS NULL");
    let owner = owner.bind(email_key).for_update().optional::<User>(&mut tx).await?;
    let Some(user) = owner.filter(|user| purpose.trusts(user.email_status)) else {
        return Ok(None);
    };
    let token = secret_token::draw();
    sql("INSERT INTO password_resets (token_hash, user_id, purpose, created_at)")
        .values([[
            secret_token::hash(&token).into(),
            user.id.into(),
            <&str>::from(purpose).into(),
            time::now().into(),
        ]])
        .execute(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(Some((user, token)))
}

/// The user for whom `token` serves this purpose.
pub async fn owner<'a>(on: impl Into<DbOrTx<'a>>, token: &str, purpose: Purpose) -> Result<User> {
    let found = users::select()
        .push("JOIN password_resets r ON r.user_id = u.id")
        .push("WHERE r.token_hash = ? AND r.purpose = ? AND r.created_at BETWEEN ? AND ?")
        .bind(secret_token::hash(token))
        .bind(<&str>::from(purpose))
        .bind(time::now() - purpose.lifetime())
        // A link from a fast clock would otherwise last until that clock's time.
        .bind(time::now() + HOUR)
        .optional(on)
        .await?;
    let expired = Problem::invalid("token", "this link is old or used; ask for another");
    found.ok_or(expired.with_reason("expired"))
}

/// A transaction in which the link's owner is locked and the link still holds, so that one which is
/// opened twice at once works once.
pub async fn begin_with(db: &Db, token: &str, purpose: Purpose) -> Result<(Tx, User)> {
    let user = owner(db, token, purpose).await?;
    let mut tx = db.begin().await?;
    users::lock(&mut tx, &user.public_id).await?.check_not_banned()?;
    let user = owner(&mut tx, token, purpose).await?;
    Ok((tx, user))
}

/// Voids the user's links of one purpose, or else all.
pub async fn void(tx: &mut Tx, user: UserId, purpose: Option<Purpose>) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM password_resets WHERE user_id = ?").bind(user);
    delete.push_some("AND purpose = ?", purpose.map(<&str>::from)).execute(tx).await.map(drop)
}

pub async fn delete_expired(db: &Db) -> sqlx::Result<()> {
    for purpose in Purpose::ALL {
        sql("DELETE FROM password_resets WHERE purpose = ? AND created_at < ?")
            .bind(<&str>::from(purpose))
            .bind(time::now() - purpose.lifetime())
            .execute(db)
            .await?;
    }
    Ok(())
}
