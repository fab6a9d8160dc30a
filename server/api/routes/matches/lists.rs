//! Lists of matches: mine, a profile's and the lobby's; and an invitation's preview.

use axum::Json;
use axum::extract::{Path, State};
use game_core::GameId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::machine::{Origin, Status};
use super::summary::{Invite, MatchSummary, Row, select, summaries};
use super::{no_such_match, store};
use crate::accounts::{Caller, UserId, users};
use crate::app::App;
use crate::db::{Db, Sql};
use crate::http::{Address, Page, Paging, Query};
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::{games, text};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(my_matches))
        .routes(routes!(user_matches))
        .routes(routes!(lobby))
        .routes(routes!(preview_invite))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StatusFilter {
    /// One or more of `waiting`, `playing`, `paused` and `finished`, with commas between.
    status: Option<String>,
}

impl StatusFilter {
    fn narrow(&self, query: Sql) -> Result<Sql> {
        let Some(given) = &self.status else {
            return Ok(query);
        };
        let read = |name: &str| name.trim().parse().map(Status::name);
        let statuses: Result<Vec<&str>, _> = text::fold(given).split(',').map(read).collect();
        let detail = "a status is waiting, playing, paused or finished";
        let mut statuses = statuses.map_err(|_| Problem::invalid("status", detail))?;
        statuses.sort_unstable();
        statuses.dedup();
        Ok(query.push("AND m.status IN").list(statuses))
    }
}

/// My matches, newest first
#[utoipa::path(get, path = "/me/matches", tag = "matches", security(("token" = [])),
    params(StatusFilter, Paging), responses((status = OK, body = Page<MatchSummary>)))]
async fn my_matches(
    State(app): State<App>,
    caller: Caller,
    Query(filter): Query<StatusFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    let query = filter.narrow(select_mine(caller.user.id))?;
    newest_first(&app.db, query, MINE_IN_ORDER, &paging, Some(caller.user.id)).await.map(Json)
}

/// The matches' order, by the column that lets a page of them be read off an index.
const ALL_IN_ORDER: &str = "m.id";
const MINE_IN_ORDER: &str = "mine.match_id";

pub fn select_mine(user: UserId) -> Sql {
    select()
        .push("JOIN match_seats mine ON mine.match_id = m.id WHERE mine.user_id = ?")
        // On a shared device, the user has a second seat.
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats other WHERE other.seat < mine.seat")
        .push("AND other.match_id = mine.match_id AND other.user_id = mine.user_id)")
        .bind(user)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    game: Option<String>,
}

impl GameFilter {
    fn narrow(&self, query: Sql) -> Result<Sql> {
        let game = self.game.as_deref().map(games::named).transpose()?;
        Ok(query.push_some("AND m.game = ?", game.map(GameId::name)))
    }
}

/// A user's finished matches that were public or from the queue, newest first
#[utoipa::path(get, path = "/users/{id}/matches", tag = "players", security((), ("token" = [])),
    params(("id" = String, Path), GameFilter, Paging),
    responses((status = OK, body = Page<MatchSummary>)))]
async fn user_matches(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(filter): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    let query = select_mine(users::by_public_id(&app.db, &id).await?.id)
        .push("AND m.end_reason <> 'aborted' AND (m.public = TRUE OR m.origin = ?)")
        .bind(<&str>::from(Origin::Queue));
    let user = caller.map(|caller| caller.user.id);
    newest_first(&app.db, filter.narrow(query)?, MINE_IN_ORDER, &paging, user).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct Lobby {
    #[serde(flatten)]
    page: Page<MatchSummary>,
    /// The users who have a socket open now.
    online: usize,
}

/// Public matches that are waiting or live, newest first
///
/// It leaves out those in which someone sits from whom a block keeps the caller.
#[utoipa::path(get, path = "/lobby", tag = "matches", security((), ("token" = [])),
    params(GameFilter, StatusFilter, Paging), responses((status = OK, body = Lobby)))]
async fn lobby(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(game): Query<GameFilter>,
    Query(status): Query<StatusFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Lobby>> {
    let user = caller.map(|caller| caller.user.id);
    let mut query = select_unfinished().push("AND m.public = TRUE");
    if let Some(user) = user {
        query = query
            .push("AND NOT EXISTS (SELECT 1 FROM match_seats s WHERE s.match_id = m.id AND (")
            .push("s.user_id IN (SELECT blocked_id FROM blocks WHERE user_id = ?) OR")
            .push("s.user_id IN (SELECT user_id FROM blocks WHERE blocked_id = ?)))")
            .bind(user)
            .bind(user);
    }
    let query = status.narrow(game.narrow(query)?)?;
    let page = newest_first(&app.db, query, ALL_IN_ORDER, &paging, user).await?;
    Ok(Json(Lobby { page, online: app.hub.online() }))
}

/// What an invitation is for, without joining
#[utoipa::path(get, path = "/invites/{code}", tag = "matches", security((), ("token" = [])),
    params(("code" = String, Path)), responses((status = OK, body = Invite)))]
async fn preview_invite(
    State(app): State<App>,
    address: Address,
    caller: Option<Caller>,
    Path(code): Path<String>,
) -> Result<Json<Invite>> {
    app.limits.check(Limit::Invitation, address).await?;
    let id = store::id_for_code(&app.db, &code).await?;
    let query = select().push("WHERE m.public_id = ?").bind(id);
    let mut found = summaries(&app.db, query, caller.map(|caller| caller.user.id)).await?;
    Ok(Json(found.pop().ok_or_else(no_such_match)?.table))
}

/// Every match in which the user has a seat.
pub async fn of_user(db: &Db, user: UserId, paging: &Paging) -> Result<Page<MatchSummary>> {
    newest_first(db, select_mine(user), MINE_IN_ORDER, paging, Some(user)).await
}

/// The matches in which `user` has a seat and that are not over.
pub(super) async fn unfinished_of(db: &Db, user: UserId) -> sqlx::Result<Vec<Row>> {
    select_mine(user).push("AND m.status <> 'finished'").all(db).await
}

/// Every match that is not over, public or not.
pub async fn unfinished(db: &Db, game: &GameFilter, paging: &Paging) -> Result<Page<MatchSummary>> {
    newest_first(db, game.narrow(select_unfinished())?, ALL_IN_ORDER, paging, None).await
}

fn select_unfinished() -> Sql {
    select().push("WHERE m.status IN ('waiting', 'playing', 'paused')")
}

async fn newest_first(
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
