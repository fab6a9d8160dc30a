//! What reaches matches from outside: a player is renamed, banned or deleted, or an administrator
//! steps in.

use std::sync::Arc;

use super::lists::{select_mine, unfinished_of};
use super::machine::{Command, Player, Request};
use super::routes::ask;
use super::store::MatchId;
use super::summary::Row;
use super::{Message, Reply};
use crate::accounts::{User, UserId};
use crate::app::App;
use crate::audit::Deed;
use crate::problem::Result;

/// Aborts a match. The deed is logged in the same commit.
pub async fn call_off(app: &App, match_id: &str, deed: Deed) -> Result<()> {
    let message = |asker| Message::CallOff { deed: deed.into(), reply: Reply::Snapshot(asker) };
    ask(app, match_id, message).await.map(drop)
}

/// Takes the user away from every table that is still waiting for players.
pub async fn leave_waiting_tables(app: &App, user: &User) -> Result<()> {
    command_everywhere(app, user, &[Command::Leave]).await
}

/// Takes the user out of every unfinished match, in the mildest way that the match allows.
pub async fn give_up_all(app: &App, user: &User) -> Result<()> {
    command_everywhere(app, user, &[Command::Leave, Command::Abort, Command::Resign]).await
}

/// Sends each of the user's unfinished matches the first of `commands` that it takes.
async fn command_everywhere(app: &App, user: &User, commands: &[Command]) -> Result<()> {
    let player = Arc::new(Player::from(user));
    for row in unfinished_of(&app.db, user.id).await? {
        for &command in commands {
            let request = Request::Command { command, seq: None, offer: None, level: None };
            let player = player.clone();
            let message =
                |asker| Message::Request { player, request, reply: Reply::Snapshot(asker) };
            match ask(app, &row.public_id, message).await {
                Ok(_) => break,
                Err(problem) if problem.code.status().is_server_error() => return Err(problem),
                Err(_) => {}
            }
        }
    }
    Ok(())
}

pub async fn announce_nickname(app: &App, user: &User) {
    announce(app, user.id, |_| user.into()).await;
}

pub async fn announce_deletion(app: &App, user: UserId, hidden_id: &str) {
    announce(app, user, |MatchId(row)| Player::deleted(user, hidden_id, row)).await;
}

/// Tells the user's matches, where they are in memory, what the user is called now.
async fn announce(app: &App, user: UserId, known_in: impl Fn(MatchId) -> Player) {
    match select_mine(user).all::<Row>(&app.db).await {
        Ok(rows) => {
            for row in rows {
                app.hub.send(&row.public_id, Message::Renamed(known_in(row.id)));
            }
        }
        Err(error) => tracing::warn!(%error, "matches in memory keep an old nickname"),
    }
}
