//! Deleting a user. Their row stays under a new id that is never shown, emptied of all that is
//! personal, so that their opponents' matches and the site's past figures stay whole.

use super::user_columns::{Erasure, USER_COLUMNS, UserColumn};
use super::users::User;
use super::{notifications, ratings};
use crate::base::ids::{MatchId, UserId};
use crate::base::{random, time};
use crate::platform::db::{Tx, sql};

/// Commits `tx`, in which the user is locked.
pub async fn erase(mut tx: Tx, user: &User) -> sqlx::Result<()> {
    let hidden_id = random::id();
    sql("UPDATE users SET public_id = ?, nickname = '', nickname_key = ?, email = NULL,")
        .push("email_key = NULL, password_hash = NULL, banned_at = NULL, ban_reason = NULL,")
        .push("skeleton = NULL, nickname_locked = FALSE, avatar = NULL, club_maker = FALSE,")
        .push("email_status = 'unchecked', deleted_at = ? WHERE id = ?")
        .bind(hidden_id.as_str())
        // No nickname has an @, so this key is in nobody's way.
        .bind(format!("@{hidden_id}"))
        .bind(time::now())
        .bind(user.id)
        .execute(&mut tx)
        .await?;
    // Those about a match still mean something without their sender.
    notifications::delete_about_friendship(&mut tx, None, Some(user.id)).await?;
    for UserColumn { table, column, erasure, .. } in USER_COLUMNS {
        let statement = match erasure {
            Erasure::Delete => sql("DELETE FROM").push(table),
            Erasure::Clear(field) => {
                sql("UPDATE").push(table).push("SET").push(field).push("= NULL")
            }
            Erasure::DeleteOnceSettled | Erasure::Cascade | Erasure::Anonymous => continue,
        };
        statement.push("WHERE").push(column).push("= ?").bind(user.id).execute(&mut tx).await?;
    }
    ratings::update_hidden(&mut tx, user.id).await?;
    erase_standings(&mut tx, user.id).await?;
    tx.commit().await
}

/// Finishes the deletion of whoever sat in these matches, which `tx` has just settled.
pub async fn finish_erasures(tx: &mut Tx, ended: &[MatchId]) -> sqlx::Result<()> {
    let deleted = sql("SELECT u.id FROM match_seats s JOIN users u ON u.id = s.user_id")
        .push("WHERE u.deleted_at IS NOT NULL AND s.match_id IN")
        .list(ended.iter().copied());
    for user in deleted.column(&mut *tx).await? {
        erase_standings(tx, user).await?;
    }
    Ok(())
}

/// They stay while others play on in a match that the user gave up, since settling it needs them.
async fn erase_standings(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    // With the lock, a match that ends just now either is seen as over or sees the deletion.
    let unfinished = sql("SELECT m.id FROM match_seats s JOIN matches m ON m.id = s.match_id")
        .push("WHERE s.user_id = ? AND s.points IS NULL AND m.status <> 'finished'")
        .bind(user)
        .for_update();
    if unfinished.all::<(MatchId,)>(&mut *tx).await?.is_empty() {
        for place in USER_COLUMNS.iter().filter(|it| it.erasure == Erasure::DeleteOnceSettled) {
            let delete = sql("DELETE FROM").push(place.table).push("WHERE").push(place.column);
            delete.push("= ?").bind(user).execute(&mut *tx).await?;
        }
    }
    Ok(())
}
