//! What reaches matches from outside: a player is renamed, banned or deleted, or an administrator
//! steps in.

use std::sync::Arc;

use match_core::{Command, Player, Request};

use crate::base::ids::{MatchId, UserId};
use crate::base::problem::Result;
use crate::live::hub::{self, Hub};
use crate::live::messages::{Message, Reply};
use crate::platform::db::{Db, Tx};
use crate::store::audit::AuditEntry;
use crate::store::users::User;
use crate::store::{erasure, matches};

/// A wish stands only while someone is at its table, so it is in one of the newest matches.
const MATCHES_TO_REVIEW: usize = 20;

/// Aborts a match. The audit entry is stored in the same commit.
pub async fn call_off(hub: &dyn Hub, match_id: &str, audit_entry: AuditEntry) -> Result<()> {
    let message =
        |asker| Message::CallOff { audit_entry: audit_entry.into(), reply: Reply::Snapshot(asker) };
    hub::ask(hub, match_id, message).await.map(drop)
}

/// Takes the user away from every table that is still waiting for players.
pub async fn leave_waiting_tables(db: &Db, hub: &dyn Hub, user: &User) -> Result<()> {
    command_everywhere(db, hub, user, &[Command::Leave]).await
}

/// Takes the user out of every unfinished match, in the mildest way that the match allows.
pub async fn give_up_all(db: &Db, hub: &dyn Hub, user: &User) -> Result<()> {
    command_everywhere(db, hub, user, &[Command::Leave, Command::Abort, Command::Resign]).await
}

/// Sends each of the user's unfinished matches the first of `commands` that it takes.
async fn command_everywhere(
    db: &Db,
    hub: &dyn Hub,
    user: &User,
    commands: &[Command],
) -> Result<()> {
    let player = Arc::new(Player::from(user));
    for match_id in matches::unfinished_ids_of_user(db, user.id).await? {
        for &command in commands {
            let request = Request::Command(command.into());
            let player = player.clone();
            let message =
                |asker| Message::Request { player, request, reply: Reply::Snapshot(asker) };
            match hub::ask(hub, &match_id, message).await {
                Ok(_) => break,
                Err(problem) if problem.code.status().is_server_error() => return Err(problem),
                Err(_) => {}
            }
        }
    }
    Ok(())
}

/// The user has blocked someone or saved a deck. The matches in memory void the wishes for a rematch
/// that this rules out, and any other does when it is next loaded or asked for a rematch.
pub async fn review_wishes(db: &Db, hub: &dyn Hub, user: UserId) {
    match matches::latest_ids_of_user(db, user, MATCHES_TO_REVIEW).await {
        Ok(ids) => ids.iter().for_each(|id| hub.send(id, Message::ReviewWishes)),
        Err(error) => tracing::warn!(%error, "a void wish for a rematch is still shown"),
    }
}

pub async fn announce_nickname(db: &Db, hub: &dyn Hub, user: &User) {
    announce(db, hub, user.id, |_| user.into()).await;
}

/// Deletes the user, who is locked in `tx`, and then closes their sockets and tells their matches.
pub async fn erase_user(db: &Db, hub: &dyn Hub, tx: Tx, user: &User) -> sqlx::Result<()> {
    let hidden_id = erasure::erase(tx, user).await?;
    hub.end_sessions_of(&user.public_id, None);
    announce(db, hub, user.id, |MatchId(row)| Player::deleted(user.id, &hidden_id, row)).await;
    Ok(())
}

/// Tells the user's matches, where they are in memory, what the user is called now.
async fn announce(db: &Db, hub: &dyn Hub, user: UserId, known_in: impl Fn(MatchId) -> Player) {
    match matches::ids_of_user(db, user).await {
        Ok(ids) => {
            for (id, public_id) in ids {
                hub.send(&public_id, Message::Renamed(known_in(id)));
            }
        }
        Err(error) => tracing::warn!(%error, "matches in memory keep an old nickname"),
    }
}
