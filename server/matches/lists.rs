//! Matches in outline, straight from their rows: mine, a profile's, the lobby's and an invitation's.

use axum::Json;
use axum::extract::{Path, State};
use game_core::{GameId, Seat, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::machine::{MatchResult, Occupant, Origin, SeatSummary, Status};
use super::store::{self, MatchId, SeatRow};
use super::{Message, no_such_match};
use crate::accounts::{Caller, User, UserId, users};
use crate::app::App;
use crate::cards::{self, DealtCard};
use crate::db::{Db, Sql, sql};
use crate::http::{Address, Page, Paging, Query};
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;
use crate::{games, text};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(my_matches))
        .routes(routes!(user_matches))
        .routes(routes!(lobby))
        .routes(routes!(preview_invite))
}

#[derive(sqlx::FromRow)]
struct Row {
    id: MatchId,
    public_id: String,
    game: String,
    status: String,
    options: String,
    turn_seconds: i64,
    rated: bool,
    created_at: Timestamp,
    started_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    end_reason: Option<String>,
}

/// The start of a query for [`Row`]s, as `m`. It leaves the seed in the database.
fn select() -> Sql {
    sql("SELECT m.id, m.public_id, m.game, m.status, m.options, m.turn_seconds, m.created_at,")
        .push("m.rated, m.started_at, m.ended_at, m.end_reason FROM matches m")
}

/// What a match is, short of its id, which would let one watch it.
#[derive(Serialize, ToSchema)]
struct Invite {
    game: String,
    status: String,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    turn_seconds: i64,
    seats: Vec<ListedSeat>,
}

#[derive(Serialize, ToSchema)]
struct ListedSeat {
    #[serde(flatten)]
    who: SeatSummary,
    /// Once the match is over: whether this person resigned, and the others played on.
    resigned: bool,
    /// In a live match with trades: the cards that this seat stakes, if the caller may see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<DealtCard>>, nullable = false)]
    stake: Option<Value>,
}

#[derive(Serialize, ToSchema)]
struct MatchSummary {
    id: String,
    #[serde(flatten)]
    table: Invite,
    rated: bool,
    /// The caller's seat; the first one on a shared device.
    #[schema(required, value_type = Option<u32>)]
    you: Option<Seat>,
    #[schema(required)]
    result: Option<MatchResult>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    ended_at: Option<Timestamp>,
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
    newest_first(&app.db, query, &paging, Some(caller.user.id)).await.map(Json)
}

fn select_mine(user: UserId) -> Sql {
    select().push("WHERE m.id IN (SELECT match_id FROM match_seats WHERE user_id = ?)").bind(user)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameFilter {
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
    newest_first(&app.db, filter.narrow(query)?, &paging, user).await.map(Json)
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
    let mut query =
        select().push("WHERE m.status IN ('waiting', 'playing', 'paused') AND m.public = TRUE");
    if let Some(user) = user {
        query = query
            .push("AND NOT EXISTS (SELECT 1 FROM match_seats s WHERE s.match_id = m.id AND (")
            .push("s.user_id IN (SELECT blocked_id FROM blocks WHERE user_id = ?) OR")
            .push("s.user_id IN (SELECT user_id FROM blocks WHERE blocked_id = ?)))")
            .bind(user)
            .bind(user);
    }
    let page = newest_first(&app.db, status.narrow(game.narrow(query)?)?, &paging, user).await?;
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
    app.limits.check(Limit::Invitation, address)?;
    let id = store::id_for_code(&app.db, &code).await?;
    let query = select().push("WHERE m.public_id = ?").bind(id);
    let mut found = summaries(&app.db, query, caller.map(|caller| caller.user.id)).await?;
    Ok(Json(found.pop().ok_or_else(no_such_match)?.table))
}

/// Tells the user's recent matches, where they are in memory, of a new nickname.
pub async fn announce_nickname(app: &App, user: &User) {
    let recent = select_mine(user.id).push("ORDER BY m.id DESC LIMIT 200");
    match recent.all::<Row>(&app.db).await {
        Ok(rows) => {
            for row in rows {
                app.hub.send(&row.public_id, Message::Renamed(user.into()));
            }
        }
        Err(error) => tracing::warn!(%error, "matches in memory keep an old nickname"),
    }
}

async fn newest_first(
    db: &Db,
    query: Sql,
    paging: &Paging,
    user: Option<UserId>,
) -> Result<Page<MatchSummary>> {
    let query = query
        .push_some("AND m.id < ?", paging.cursor_row(db, "matches").await?)
        .push("ORDER BY m.id DESC LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(summaries(db, query, user).await?, |summary| &summary.id))
}

async fn summaries(db: &Db, query: Sql, user: Option<UserId>) -> Result<Vec<MatchSummary>> {
    let rows: Vec<Row> = query.all(db).await?;
    let ids: Vec<MatchId> = rows.iter().map(|row| row.id).collect();
    let all_seats = store::seats_of(db, &ids).await?;
    let summarise = |row: Row| {
        let seats: Vec<_> = all_seats.iter().filter(|seat| seat.match_id == row.id).collect();
        let occupants: Result<Vec<Occupant>, _> = seats.iter().map(|it| it.occupant()).collect();
        let occupants = occupants.map_err(Problem::internal)?;
        let you = user.and_then(|user| occupants.iter().position(|it| it.user() == Some(user)));
        let options: Value = row.options.parse().map_err(Problem::internal)?;
        let describe = |seat: Seat| {
            Ok(ListedSeat {
                who: (&occupants[seat]).into(),
                resigned: seats[seat].resigned,
                stake: visible_stake(&row.game, &options, seats[seat], you == Some(seat))?,
            })
        };
        let listed = (0..seats.len()).map(describe).collect::<Result<_>>()?;
        Ok(MatchSummary {
            id: row.public_id,
            rated: row.rated,
            table: Invite {
                game: row.game,
                status: row.status,
                options,
                turn_seconds: row.turn_seconds,
                seats: listed,
            },
            you,
            result: row.end_reason.map(|reason| MatchResult {
                winners: (0..seats.len()).filter(|&seat| seats[seat].is_winner()).collect(),
                scores: seats.iter().map(|seat| seat.points.unwrap_or(0)).collect(),
                reason,
            }),
            created_at: row.created_at,
            started_at: row.started_at,
            ended_at: row.ended_at,
        })
    };
    rows.into_iter().map(summarise).collect()
}

fn visible_stake(
    game: &str,
    options: &Value,
    seat: &SeatRow,
    is_own: bool,
) -> Result<Option<Value>> {
    if !seat.staked {
        return Ok(None);
    }
    let setup = Setup::new(games::named(game)?, options).map_err(Problem::internal)?;
    let stake = cards::shows_stake(&setup, is_own).then(|| seat.brought());
    stake.transpose().map_err(Problem::internal)
}
