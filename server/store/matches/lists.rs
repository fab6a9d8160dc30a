//! Lists of matches. Each page has the newest first.

use std::collections::BTreeSet;

use game_core::GameId;
use match_core::{MatchSummary, Origin, Status};

use super::summary::{self, summaries};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::platform::db::{Db, Sql, sql};
use crate::store::page::{Page, Paging};

/// The matches' order, by the column that lets a page of them be read off an index.
const ALL_IN_ORDER: &str = "m.id";
pub(super) const MINE_IN_ORDER: &str = "mine.match_id";
/// A seat has no points until the end. An index finds these without reading the user's past.
const MINE_UNFINISHED: &str = "AND mine.points IS NULL AND m.status <> 'finished'";

/// Every match in which the user has a seat. `statuses` narrows that, and is not empty.
pub async fn of_user(
    db: &Db,
    user: UserId,
    statuses: Option<&[Status]>,
    paging: &Paging,
) -> Result<Page<MatchSummary>> {
    let mut query = with_status(with_user(summary::select(), user), statuses);
    if statuses.is_some_and(|statuses| !statuses.contains(&Status::Finished)) {
        query = query.push(MINE_UNFINISHED);
    }
    newest_first(db, query, MINE_IN_ORDER, paging, Some(user)).await
}

/// The matches that keep a seat for the user, and wait for their answer.
pub async fn kept_for(db: &Db, user: UserId, paging: &Paging) -> Result<Page<MatchSummary>> {
    let query = summary::select()
        .push("JOIN challenges c ON c.match_id = m.id WHERE c.user_id = ? AND c.is_open = TRUE");
    newest_first(db, query.bind(user), "c.match_id", paging, Some(user)).await
}

/// The finished matches of `user` that were public or from the queue, as `viewer` sees them.
pub async fn on_profile(
    db: &Db,
    user: UserId,
    game: Option<GameId>,
    viewer: Option<UserId>,
    paging: &Paging,
) -> Result<Page<MatchSummary>> {
    let query = with_user(summary::select(), user)
        .push("AND m.end_reason <> 'aborted' AND (m.public = TRUE OR m.origin = ?)")
        .bind(<&str>::from(Origin::Queue));
    let query = if viewer == Some(user) { query } else { without_children(query) };
    newest_first(db, of_game(query, game), MINE_IN_ORDER, paging, viewer).await
}

/// The public matches that are not over, but for those that a block keeps from `viewer`.
pub async fn in_lobby(
    db: &Db,
    games: &[GameId],
    statuses: Option<&[Status]>,
    viewer: Option<UserId>,
    paging: &Paging,
) -> Result<Page<MatchSummary>> {
    if games.is_empty() {
        return Ok(Page::whole(Vec::new()));
    }
    let mut query = without_children(select_unfinished().push("AND m.public = TRUE"));
    if let Some(user) = viewer {
        query = query
            .push("AND NOT EXISTS (SELECT 1 FROM match_seats s WHERE s.match_id = m.id AND (")
            .push("s.user_id IN (SELECT blocked_id FROM blocks WHERE user_id = ?) OR")
            .push("s.user_id IN (SELECT user_id FROM blocks WHERE blocked_id = ?)))")
            .bind(user)
            .bind(user);
    }
    let query = query.push("AND m.game IN").list(games.iter().map(|game| game.name()));
    let query = with_status(query, statuses);
    newest_first(db, query, ALL_IN_ORDER, paging, viewer).await
}

/// Every match that is not over, public or not.
pub async fn unfinished(
    db: &Db,
    game: Option<GameId>,
    paging: &Paging,
) -> Result<Page<MatchSummary>> {
    newest_first(db, of_game(select_unfinished(), game), ALL_IN_ORDER, paging, None).await
}

pub async fn summary_of(db: &Db, public_id: &str, viewer: Option<UserId>) -> Result<MatchSummary> {
    let query = summary::select().push("WHERE m.public_id = ?").bind(public_id);
    summaries(db, query, viewer).await?.pop().ok_or_else(Problem::no_such_match)
}

/// The public ids of the user's newest matches.
pub async fn latest_ids_of_user(db: &Db, user: UserId, limit: usize) -> sqlx::Result<Vec<String>> {
    let query = with_user(sql("SELECT m.public_id FROM matches m"), user);
    query.push("ORDER BY mine.match_id DESC LIMIT ?").bind(limit).column(db).await
}

/// The public ids of the matches in which the user has a seat and that are not over.
pub async fn unfinished_ids_of_user(db: &Db, user: UserId) -> sqlx::Result<Vec<String>> {
    let query = with_user(sql("SELECT m.public_id FROM matches m"), user);
    query.push(MINE_UNFINISHED).column(db).await
}

/// The public ids of the lobby's tables at which the user waits.
pub async fn waiting_in_lobby(db: &Db, user: UserId) -> sqlx::Result<Vec<String>> {
    let query = with_user(sql("SELECT m.public_id FROM matches m"), user);
    query
        .push(MINE_UNFINISHED)
        .push("AND m.status = 'waiting' AND m.public = TRUE")
        .column(db)
        .await
}

pub(super) fn with_user(query: Sql, user: UserId) -> Sql {
    query
        .push("JOIN match_seats mine ON mine.match_id = m.id WHERE mine.user_id = ?")
        // On a shared device, the user has a second seat.
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats other WHERE other.seat < mine.seat")
        .push("AND other.match_id = mine.match_id AND other.user_id = mine.user_id)")
        .bind(user)
}

/// A child may have met strangers before child mode began.
fn without_children(query: Sql) -> Sql {
    query
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats s")
        .push("JOIN child_modes c ON c.user_id = s.user_id WHERE s.match_id = m.id)")
}

fn select_unfinished() -> Sql {
    summary::select().push("WHERE m.status IN ('waiting', 'playing', 'paused')")
}

fn of_game(query: Sql, game: Option<GameId>) -> Sql {
    query.push_some("AND m.game = ?", game.map(GameId::name))
}

fn with_status(query: Sql, statuses: Option<&[Status]>) -> Sql {
    let Some(statuses) = statuses else {
        return query;
    };
    // Each length of the list is a prepared statement of its own.
    let names: BTreeSet<&str> = statuses.iter().copied().map(Status::name).collect();
    query.push("AND m.status IN").list(names)
}

pub(super) async fn newest_first(
    db: &Db,
    mut query: Sql,
    order: &'static str,
    paging: &Paging,
    user: Option<UserId>,
) -> Result<Page<MatchSummary>> {
    if let Some(last) = paging.cursor_row(db, "matches").await? {
        query = query.push("AND").push(order).push("< ?").bind(last);
    }
    let query =
        query.push("ORDER BY").push(order).push("DESC LIMIT ?").bind(paging.rows_to_fetch());
    Ok(paging.page(summaries(db, query, user).await?, |summary| &summary.id))
}
