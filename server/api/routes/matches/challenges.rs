//! Challenges between friends. One is made by creating a match, and accepted by joining it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use game_core::Level;
use match_core::{Invite, MatchSummary, Request, Snapshot, TimeControl, schemas};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::play::{self, SnapshotJson};
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::services::challenges;
use crate::store::matches;
use crate::store::page::{Page, Paging};
use crate::store::scores::{self, Score};

/// The matches that wait for my answer, newest first
#[utoipa::path(get, path = "/me/challenges", tag = "friends", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<MatchSummary>)))]
pub async fn my_challenges(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchSummary>>> {
    matches::kept_for(&app.db, caller.user.id, &paging).await.map(Json)
}

/// Decline a challenge
///
/// The match is called off. Declining again changes nothing.
#[utoipa::path(post, path = "/matches/{id}/decline", tag = "friends", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Snapshot)))]
pub async fn decline(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<SnapshotJson> {
    app.limits.check(Limit::Command, caller.user.id).await?;
    play::request(&app, &id, &caller, Request::Decline).await
}

#[derive(Serialize, ToSchema)]
pub struct GamesWithFriend {
    /// Mine against them, over all games.
    score: Score,
    /// Those of the newest challenge between us, whoever made it.
    #[schema(required)]
    last_terms: Option<LastTerms>,
}

#[derive(Serialize, ToSchema)]
struct LastTerms {
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    clock: Option<TimeControl>,
    /// Present unless `clock` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    turn_seconds: Option<i64>,
    rated: bool,
    /// The level of the bot, if one had a seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::BotLevel>, nullable = false)]
    bot: Option<Level>,
}

impl From<MatchSummary> for LastTerms {
    fn from(summary: MatchSummary) -> Self {
        let Invite { game, options, turn_seconds, clock, seats, .. } = summary.table;
        let turn_seconds = clock.is_none().then_some(turn_seconds);
        let bot = seats.iter().find_map(|seat| seat.who.bot);
        Self { game, options, clock, turn_seconds, rated: summary.rated, bot }
    }
}

/// My score against a friend, and the terms that we last played on
#[utoipa::path(get, path = "/me/friends/{user}/games", tag = "friends", security(("token" = [])),
    params(("user" = String, Path)), responses((status = OK, body = GamesWithFriend)))]
pub async fn games_with_friend(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Path(friend): Path<String>,
) -> Result<Json<GamesWithFriend>> {
    let friend = challenges::friend(&app.db, user.id, &friend).await?;
    let last_terms = match matches::challenges::newest_between(&app.db, user.id, friend.id).await? {
        Some(id) => Some(matches::summary_of(&app.db, &id, None).await?.into()),
        None => None,
    };
    let score = scores::between(&app.db, user.id, friend.id).await?;
    Ok(Json(GamesWithFriend { score, last_terms }))
}
