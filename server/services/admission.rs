//! The limits on a user's matches and commands, which both doors apply.

use super::Request;
use super::lists::unfinished_of;
use super::machine::Command;
use crate::accounts::UserId;
use crate::app::App;
use crate::limits::Limit;
use crate::problem::{Problem, Result};

/// A child may well leave dozens of games against bots half played, and each stays a week.
const MOST_LIVE_MATCHES: usize = 200;

pub async fn admit_command(app: &App, user: UserId, request: &Request) -> Result<()> {
    app.limits.check(Limit::Command, user).await?;
    match request {
        Request::Command { command: Command::Rematch, .. } => check_room(app, user, None).await,
        _ => Ok(()),
    }
}

/// Whether `user` may sit down in one more match. They may have a seat in `joining` already.
pub async fn check_room(app: &App, user: UserId, joining: Option<&str>) -> Result<()> {
    if !app.limits.are_on {
        return Ok(());
    }
    let live = unfinished_of(&app.db, user).await?;
    if live.len() < MOST_LIVE_MATCHES
        || live.iter().any(|row| Some(row.public_id.as_str()) == joining)
    {
        return Ok(());
    }
    let detail = format!("a user may be in {MOST_LIVE_MATCHES} unfinished matches; end one first");
    Err(Problem::too_many("too_many_matches", detail))
}
