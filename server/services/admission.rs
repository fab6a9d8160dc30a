//! The limits on a user's matches and commands, over REST and WebSocket alike.

use match_core::{Occupant, Request};

use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::platform::db::Db;
use crate::platform::limits::{Limit, Limits};
use crate::store::{blocks, matches};

/// A child may well leave dozens of games against bots half played, and each stays a week.
const MOST_LIVE_MATCHES: usize = 200;

pub async fn admit_command(
    db: &Db,
    limits: &Limits,
    user: UserId,
    request: &Request,
) -> Result<()> {
    limits.check(Limit::Command, user).await?;
    if request.is_rematch() { check_room(db, limits, user, None).await } else { Ok(()) }
}

/// Whether `user` may sit down in one more match. They may have a seat in `joining` already.
pub async fn check_room(
    db: &Db,
    limits: &Limits,
    user: UserId,
    joining: Option<&str>,
) -> Result<()> {
    if !limits.enabled {
        return Ok(());
    }
    let live = matches::unfinished_ids_of_user(db, user).await?;
    if live.len() < MOST_LIVE_MATCHES || live.iter().any(|id| Some(id.as_str()) == joining) {
        return Ok(());
    }
    let detail = format!("a user may be in {MOST_LIVE_MATCHES} unfinished matches; end one first");
    Err(Problem::too_many("too_many_matches", detail))
}

/// Refuses a public table at which someone sits from whom a block keeps `user`.
pub async fn check_no_block(db: &Db, match_id: &str, user: UserId) -> Result<()> {
    let seats = matches::occupants(db, matches::row_of(db, match_id).await?).await?;
    let seated: Vec<UserId> = seats.iter().filter_map(Occupant::user).collect();
    let apart = blocks::blocked_either_way(db, user).await?;
    if !seated.contains(&user) && seated.iter().any(|other| apart.contains(other)) {
        return Err(Code::Forbidden.because("this table is not open to you"));
    }
    Ok(())
}
