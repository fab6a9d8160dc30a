//! Checking a parent's PIN.

use crate::api::state::AppState;
use crate::base::fields::Password;
use crate::base::problem::{Problem, Result};
use crate::platform::db::Tx;
use crate::store::child_modes;
use crate::store::users::{self, User};

/// A transaction in which the child is locked and the PIN is known to be right. `None` outside
/// child mode.
pub async fn begin_with_pin(app: &AppState, user: &User, given: &str) -> Result<Option<Tx>> {
    user.check_not_pupil()?;
    let pin = Password::parse_pin(given)?;
    let Some(hash) = child_modes::count_pin_try(&app.db, user.id).await? else {
        return Ok(None);
    };
    let wrong = || Problem::invalid("pin", "this is not the parent's PIN").with_reason("wrong_pin");
    if !app.passwords.verify(pin, Some(hash.clone())).await? {
        return Err(wrong());
    }
    let mut tx = app.db.begin().await?;
    if !users::lock(&mut tx, &user.public_id).await?.child_mode {
        return Ok(None);
    }
    let still_holds = child_modes::note_right_pin(&mut tx, user.id, &hash).await?;
    if still_holds { Ok(Some(tx)) } else { Err(wrong()) }
}

/// For what a child may do only with the parent. Gives whether the PIN was checked, since child
/// mode may begin before the caller has locked the user.
pub async fn check_if_child(app: &AppState, user: &User, given: Option<&str>) -> Result<bool> {
    if !user.child_mode {
        return Ok(false);
    }
    let Some(tx) = begin_with_pin(app, user, given.ok_or_else(Problem::child_mode)?).await? else {
        return Ok(false);
    };
    tx.commit().await?;
    Ok(true)
}
