//! Looking at one tournament, and listing one's own.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::access::Access;
use super::outline::TournamentOutline;
use super::overview::{self, Pairings, Tournament};
use crate::api::caller::{Caller, Visitor};
use crate::api::query::{self, Query};
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::clubs::rows as clubs;
use crate::store::page::{Page, Paging};
use crate::store::tournaments::lists;
use crate::store::tournaments::rows::TournamentRow;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Brevity {
    /// Whether `pairings` has only the unfinished games, a Swiss's latest round and the caller's own.
    #[param(value_type = Option<bool>)]
    brief: Option<String>,
}

/// A tournament, with its standings and pairings
///
/// Whoever has the id of an open one may see it, signed in or not, but for a child.
#[utoipa::path(get, path = "/tournaments/{id}", tag = "tournaments", security((), ("token" = [])),
    params(("id" = String, Path), Brevity), responses((status = OK, body = Tournament)))]
pub async fn get_tournament(
    State(app): State<Arc<AppState>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Brevity { brief }): Query<Brevity>,
) -> Result<Response> {
    let is_brief = query::flag("brief", brief.as_deref())?;
    let access = Access::to(&app, &id, visitor.0.as_ref()).await?;
    overview::reply(&app, access, if is_brief { Pairings::Current } else { Pairings::All }).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TournamentFilter {
    /// Only those of this club.
    club: Option<String>,
    /// Only those that are finished, or only those that are not.
    finished: Option<bool>,
}

/// The tournaments of my clubs, and the open ones that I organise or have entered, newest first
#[utoipa::path(get, path = "/me/tournaments", tag = "tournaments", security(("token" = [])),
    params(TournamentFilter, Paging), responses((status = OK, body = Page<TournamentOutline>)))]
pub async fn my_tournaments(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    Query(filter): Query<TournamentFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<TournamentOutline>>> {
    let club = match &filter.club {
        Some(club) => Some(clubs::of_member(&app.db, club, user.id).await?.id),
        None => None,
    };
    let Page { items, next } =
        lists::of_user(&app.db, &user, club, filter.finished, &paging).await?;
    let entries = lists::entries_in(&app.db, user.id, &items).await?;
    let outline = |row: &TournamentRow| {
        let entry = entries.iter().find(|(id, _)| *id == row.id);
        TournamentOutline::of(row, entry.map(|&(_, status)| status))
    };
    Ok(Json(Page { items: items.iter().map(outline).collect::<Result<_>>()?, next }))
}
