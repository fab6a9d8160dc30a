//! The site's figures.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::Admin;
use crate::app::App;
use crate::db::{Sql, sql};
use crate::http::Query;
use crate::problem::{Problem, Result};
use crate::timestamp::{DAY, Timestamp};
use crate::{games, text};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// The period's start: an RFC 3339 time, or a day in UTC such as 2026-01-31.
    from: Option<String>,
    /// The period's end: a time, which is left out, or a day, which is included.
    to: Option<String>,
    /// Count only this game's matches.
    game: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// Everyone, guests and administrators included.
    users: i64,
    /// Those who arrived in the period.
    new_users: i64,
    /// The users who have a socket open now.
    online: usize,
    /// The matches that are playing or paused now.
    matches_live: i64,
    /// The matches that ended in the period, without the aborted ones.
    matches_finished: i64,
}

/// The site's figures
///
/// The period is all time by default.
#[utoipa::path(get, path = "/admin/stats", tag = "admin", security(("token" = [])), params(Filter),
    responses((status = OK, body = Stats)))]
pub async fn stats(
    _: Admin,
    State(app): State<App>,
    Query(filter): Query<Filter>,
) -> Result<Json<Stats>> {
    let from = filter.from.map(|text| span("from", &text)).transpose()?.map(|(start, _)| start);
    let to = filter.to.map(|text| span("to", &text)).transpose()?.map(|(_, end)| end);
    let (from, to) = (from.unwrap_or(Timestamp(i64::MIN)), to.unwrap_or(Timestamp(i64::MAX)));
    if to < from {
        return Err(Problem::invalid("to", "the period ends before it begins"));
    }
    let game = filter.game.map(|name| games::named(&name)).transpose()?.map(|game| game.name());

    let count = async |query: Sql| query.one::<(i64,)>(&app.db).await.map(|(count,)| count);
    let new_users = sql("SELECT COUNT(*) FROM users WHERE created_at >= ? AND created_at < ?");
    let live = sql("SELECT COUNT(*) FROM matches WHERE status IN ('playing', 'paused')");
    let finished = sql("SELECT COUNT(*) FROM matches WHERE ended_at >= ? AND ended_at < ?")
        .push("AND end_reason <> 'aborted'")
        .bind(from)
        .bind(to);
    Ok(Json(Stats {
        users: count(sql("SELECT COUNT(*) FROM users")).await?,
        new_users: count(new_users.bind(from).bind(to)).await?,
        online: app.hub.online(),
        matches_live: count(live.push_some("AND game = ?", game)).await?,
        matches_finished: count(finished.push_some("AND game = ?", game)).await?,
    }))
}

/// The start and end of the day or instant that `given` names.
fn span(field: &str, given: &str) -> Result<(Timestamp, Timestamp)> {
    let folded = text::fold(given).to_uppercase();
    if let Some(start) = Timestamp::from_rfc3339(&format!("{folded}T00:00:00Z")) {
        return Ok((start, start + DAY));
    }
    // An offset's + arrives as a space unless it was percent-encoded.
    let instant = Timestamp::from_rfc3339(&folded)
        .or_else(|| Timestamp::from_rfc3339(&folded.replace(' ', "+")));
    instant.map(|at| (at, at)).ok_or_else(|| {
        let detail = format!("{given:?} is neither like 2026-01-31 nor like 2026-01-31T08:00:00Z");
        Problem::invalid(field, detail)
    })
}
