//! Listing matches, and aborting one.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use match_core::MatchSummary;
use serde_json::{Value, json};

use super::listing::{self, Listing};
use crate::api::caller::Admin;
use crate::api::csv::{Format, merged};
use crate::api::query::Query;
use crate::api::routes::matches::lists::GameFilter;
use crate::api::state::AppState;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::services::interventions;
use crate::store::audit::{AuditAction, AuditEntry};
use crate::store::page::{Page, Paging};
use crate::store::{matches, users};

enum Matches {
    Unfinished(GameFilter),
    Of(UserId),
}

impl Listing for Matches {
    type Item = MatchSummary;
    const TABLE: &str = "matches";
    const COLUMNS: &[&str] = &[
        "id",
        "game",
        "status",
        "rated",
        "players",
        "winners",
        "reason",
        "created_at",
        "started_at",
        "ended_at",
    ];

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<MatchSummary>> {
        match self {
            Self::Unfinished(game) => matches::unfinished(&app.db, game.game()?, paging).await,
            Self::Of(user) => matches::of_user(&app.db, *user, None, paging).await,
        }
    }

    fn csv_rows(summary: &MatchSummary) -> Vec<Value> {
        let names = summary.names();
        let result = summary.result.as_ref();
        let winners = result.iter().flat_map(|it| &it.winners).map(|&seat| names[seat].as_str());
        let flattened = json!({
            "players": names.join(" / "),
            "winners": winners.collect::<Vec<_>>().join(" / "),
            "reason": result.map(|it| it.reason),
        });
        vec![merged(json!(summary), flattened)]
    }
}

/// The matches that are waiting, playing or paused, newest first
///
/// An administrator watches one as anybody does, and sees none of its secrets.
#[utoipa::path(get, path = "/admin/matches", tag = "admin", security(("token" = [])),
    params(GameFilter, Format, Paging),
    responses((status = OK, content(
        (Page<MatchSummary> = "application/json"), (String = "text/csv")))))]
pub async fn live_matches(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(game): Query<GameFilter>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(Matches::Unfinished(game), app, &admin, &format, &paging).await
}

/// All of a user's matches, newest first
///
/// `you` is that user's seat.
#[utoipa::path(get, path = "/admin/users/{id}/matches", tag = "admin", security(("token" = [])),
    params(("id" = String, Path), Format, Paging),
    responses((status = OK, content(
        (Page<MatchSummary> = "application/json"), (String = "text/csv")))))]
pub async fn matches_of_user(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let user = users::by_public_id(&app.db, &id).await?;
    listing::answer(Matches::Of(user.id), app, &admin, &format, &paging).await
}

/// Abort a match
///
/// It changes no record, rating or collection.
#[utoipa::path(post, path = "/admin/matches/{id}/abort", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = NO_CONTENT)))]
pub async fn abort_match(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    interventions::call_off(&*app.hub, &id, AuditEntry::by(&admin.0, AuditAction::AbortMatch))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
