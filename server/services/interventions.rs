//! What reaches matches from outside: a player is renamed, banned or deleted, or an administrator
//! steps in.

use std::sync::Arc;

use match_core::{Command, Player, Request};

use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::live::hub::{self, Hub};
use crate::live::messages::{Message, Reply};
use crate::platform::db::{Db, Tx};
use crate::store::audit::{AuditAction, AuditEntry};
use crate::store::matches::challenges;
use crate::store::users::{self, User};
use crate::store::{erasure, friendships, matches, tickets};

/// A wish stands only while someone is at its table, so it is in one of the newest matches.
const MATCHES_TO_REVIEW: usize = 20;

/// Aborts a match. The audit entry is stored in the same commit.
pub async fn call_off(hub: &dyn Hub, match_id: &str, audit_entry: AuditEntry) -> Result<()> {
    let message =
        |asker| Message::CallOff { audit_entry: audit_entry.into(), reply: Reply::Snapshot(asker) };
    hub::ask(hub, match_id, message).await.map(drop)
}

/// Bans the user, who is locked in `tx`, and then closes their sockets and ends their matches.
pub async fn ban(
    db: &Db,
    hub: &dyn Hub,
    mut tx: Tx,
    admin: &User,
    user: &User,
    reason: &str,
) -> Result<()> {
    users::ban(&mut tx, user.id, reason).await?;
    tickets::leave(&mut tx, user.id).await?;
    friendships::withdraw_requests(&mut tx, user.id).await?;
    AuditEntry::by(admin, AuditAction::Ban).to(user.id).with(reason).commit_with(tx).await?;

    hub.end_sessions_of(&user.public_id, None);
    let live = matches::unfinished_ids_of_user(db, user.id).await?;
    take_out(hub, user, live).await?;
    decline_challenges(db, hub, user, None).await
}

/// Takes the user out of these matches, at no cost to the others. Most are called off by that.
pub async fn take_out(hub: &dyn Hub, user: &User, match_ids: Vec<String>) -> Result<()> {
    send_to_each(hub, user, match_ids, &[Request::Expel]).await
}

/// Takes a user whose child mode has just begun away from where strangers could join them.
pub async fn keep_from_strangers(db: &Db, hub: &dyn Hub, user: &User) -> Result<()> {
    review_wishes(db, hub, user.id).await;
    let tables = matches::waiting_in_lobby(db, user.id).await?;
    send_to_each(hub, user, tables, &[Request::Command(Command::Leave.into())]).await
}

/// Takes the user out of every unfinished match, in the mildest way that the match allows.
pub async fn give_up_all(db: &Db, hub: &dyn Hub, user: &User) -> Result<()> {
    let ways = [Command::Leave, Command::Abort, Command::Resign];
    let live = matches::unfinished_ids_of_user(db, user.id).await?;
    send_to_each(hub, user, live, &ways.map(|command| Request::Command(command.into()))).await?;
    decline_challenges(db, hub, user, None).await
}

/// `user` has ended the friendship, so they take their challenges back and decline the other's.
/// One that is missed here cannot be accepted, and lapses.
pub async fn call_off_challenges(db: &Db, hub: &dyn Hub, user: &User, other: UserId) {
    let call_off = async {
        let sent = challenges::open_ids(db, other, Some(user.id)).await?;
        send_to_each(hub, user, sent, &[Request::Command(Command::Leave.into())]).await?;
        decline_challenges(db, hub, user, Some(other)).await
    };
    if let Err(problem) = call_off.await {
        tracing::warn!(%problem, "a challenge between former friends is still shown");
    }
}

async fn decline_challenges(
    db: &Db,
    hub: &dyn Hub,
    user: &User,
    from: Option<UserId>,
) -> Result<()> {
    send_to_each(hub, user, challenges::open_ids(db, user.id, from).await?, &[Request::Decline])
        .await
}

/// Sends each match, in the user's name, the first of `requests` that it takes.
async fn send_to_each(
    hub: &dyn Hub,
    user: &User,
    match_ids: Vec<String>,
    requests: &[Request],
) -> Result<()> {
    let player = Arc::new(Player::from(user));
    for match_id in match_ids {
        for request in requests {
            let (player, request) = (player.clone(), request.clone());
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

/// Tells the user's sockets and matches of a new nickname or avatar, and gives the user as they are.
pub async fn announce_looks(db: &Db, hub: &dyn Hub, id: UserId) -> sqlx::Result<User> {
    let user = users::by_id(db, id).await?;
    hub.note_user_change(&user.public_id);
    hub.note_new_looks(id);
    Ok(user)
}

/// Deletes the user, who is locked in `tx`, and then closes their sockets and tells their matches.
pub async fn erase_user(hub: &dyn Hub, tx: Tx, user: &User) -> sqlx::Result<()> {
    erasure::erase(tx, user).await?;
    hub.end_sessions_of(&user.public_id, None);
    hub.note_new_looks(user.id);
    Ok(())
}
