//! Lists of matches: mine, a profile's and the lobby's.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use game_core::GameId;
use match_core::{MatchSummary, Status};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::api::caller::{Caller, Visitor};
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::{games, text};
use crate::services::turns;
use crate::store::page::{Page, Paging};
use crate::store::{matches, site_settings, users};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StatusFilter {
    /// One or more of `waiting`, `playing`, `paused` and `finished`, with commas between.
    status: Option<String>,
}

impl StatusFilter {
    fn statuses(&self) -> Result<Option<Vec<Status>>> {
        let read = |given: &str| text::fold(given).split(',').map(|it| it.trim().parse()).collect();
        let statuses: Result<_, strum::ParseError> = self.status.as_deref().map(read).transpose();
        let detail = "a status is waiting, playing, paused or finished";
        statuses.map_err(|_| Problem::invalid("status", detail))
    }
}

/// My matches, newest first
#[utoipa::path(get, path = "/me/matches", tag = "matches", security(("token" = [])),
    params(StatusFilter, Paging), responses((status = OK, body = Page<MatchSummary>)))]
pub async fn my_matches(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(filter): Query<StatusFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    let statuses = filter.statuses()?;
    let mut page = matches::of_user(&app.db, caller.user.id, statuses.as_deref(), &paging).await?;
    turns::mark(&app.db, &*app.hub, &caller.user, &mut page.items).await?;
    Ok(Json(page))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    game: Option<String>,
}

impl GameFilter {
    pub fn game(&self) -> Result<Option<GameId>> {
        self.game.as_deref().map(games::named).transpose()
    }
}

/// A user's finished matches that were public or from the queue, newest first
#[utoipa::path(get, path = "/users/{id}/matches", tag = "players", security((), ("token" = [])),
    params(("id" = String, Path), GameFilter, Paging),
    responses((status = OK, body = Page<MatchSummary>)))]
pub async fn user_matches(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(filter): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    let user = users::with_profile(&app.db, &id, visitor.0.as_ref()).await?.id;
    matches::on_profile(&app.db, user, filter.game()?, visitor.id(), &paging).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct LobbyTable {
    #[serde(flatten)]
    summary: MatchSummary,
    /// Whether the user who created the match has a socket open.
    host_online: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Lobby {
    #[serde(flatten)]
    page: Page<LobbyTable>,
    /// The users who have a socket open now.
    online: usize,
}

/// Public matches that are waiting or live, newest first
///
/// It leaves out those in which someone sits from whom a block keeps the caller.
#[utoipa::path(get, path = "/lobby", tag = "matches", security((), ("token" = [])),
    params(GameFilter, StatusFilter, Paging), responses((status = OK, body = Lobby)))]
pub async fn lobby(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Query(game): Query<GameFilter>,
    Query(status): Query<StatusFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Lobby>> {
    visitor.check_not_child()?;
    let mut games = site_settings::read(&app.db).await?.games();
    let (game, statuses) = (game.game()?, status.statuses()?);
    games.retain(|&offered| game.is_none_or(|wanted| wanted == offered));
    let Page { mut items, next } =
        matches::in_lobby(&app.db, &games, statuses.as_deref(), visitor.id(), &paging).await?;
    if let Some(user) = &visitor.0 {
        turns::mark(&app.db, &*app.hub, user, &mut items).await?;
    }
    let hosts: Vec<&str> = items.iter().map(|it| it.host.as_deref().unwrap_or_default()).collect();
    let online = app.hub.are_online(&hosts).await;
    let tables = items.into_iter().zip(online);
    let items = tables.map(|(summary, host_online)| LobbyTable { summary, host_online }).collect();
    let page = Page { items, next };
    Ok(Json(Lobby { page, online: app.hub.online() }))
}
