//! Asking for the password again before an account is changed.

use crate::api::state::AppState;
use crate::base::fields::Password;
use crate::base::problem::{Problem, Result};
use crate::platform::db::Tx;
use crate::platform::limits::Limit;
use crate::store::credentials;
use crate::store::users::User;

/// Proof that the caller knows their password, so that an unlocked phone is not enough to take an
/// account. A guest has none to know.
pub struct PasswordProof<'a> {
    user: &'a User,
    hash: Option<String>,
}

impl<'a> PasswordProof<'a> {
    /// The first of `passwords` that is right proves it. Together they count as one guess.
    pub async fn by(app: &AppState, user: &'a User, passwords: &[&str]) -> Result<Self> {
        app.limits.check(Limit::PasswordGuess, user.id).await?;
        let hash = credentials::password_hash(&app.db, user.id).await?;
        for password in passwords {
            let attempt = Password::attempt(password);
            if hash.is_none() || app.passwords.verify(attempt, hash.clone()).await? {
                return Ok(Self { user, hash });
            }
        }
        Err(wrong_password())
    }

    /// A transaction in which the user is locked, and the proof still holds.
    pub async fn begin(self, app: &AppState) -> Result<Tx> {
        let mut tx = app.db.begin().await?;
        let holds =
            credentials::still_has_password(&mut tx, self.user.id, self.hash.as_deref()).await?;
        holds.then_some(tx).ok_or_else(wrong_password)
    }
}

/// Not 401, which a client would take for an expired token.
fn wrong_password() -> Problem {
    Problem::invalid("password", "this is not your present password").with_reason("wrong_password")
}
