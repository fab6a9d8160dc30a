//! The site's figures, as JSON or as one of their tables in CSV.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;

use super::listing;
use crate::api::caller::Admin;
use crate::api::csv::{self, Format, merged};
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::store::stats::{self, PeriodFilter, Stats};

const DAY_COLUMNS: &[&str] =
    &["date", "new_users", "registrations", "active_users", "returned_day_1", "returned_day_7"];
const GAME_COLUMNS: &[&str] = &[
    "game",
    "matches",
    "mean_seconds",
    "mean_moves",
    "draw_rate",
    "first_mover_win_rate",
    "landlord_win_rate",
    "queue_waits",
    "mean_queue_seconds",
];
const BOT_COLUMNS: &[&str] = &["game", "level", "win", "lose", "draw", "win_rate"];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TableChoice {
    /// The table for a CSV: `days`, which is the default, `games` or `bots`.
    table: Option<String>,
}

/// The site's figures
///
/// The period is all time by default.
#[utoipa::path(get, path = "/admin/stats", tag = "admin", security(("token" = [])),
    params(PeriodFilter, Format, TableChoice),
    responses((status = OK, content((Stats = "application/json"), (String = "text/csv")))))]
pub async fn stats(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(filter): Query<PeriodFilter>,
    Query(format): Query<Format>,
    Query(choice): Query<TableChoice>,
) -> Result<Response> {
    let stats = stats::compute(&app.db, &filter.check()?, app.hub.online()).await?;
    if !format.is_csv()? {
        return Ok(Json(stats).into_response());
    }
    let table = text::fold(choice.table.as_deref().unwrap_or("days"));
    let (columns, rows) = tabulate(&stats, &table)?;
    listing::note_export(&app.db, &admin, &table).await?;
    Ok(csv::download(&table, columns, stream::iter([Ok(rows)])))
}

fn tabulate(stats: &Stats, table: &str) -> Result<(Vec<&'static str>, Vec<Value>)> {
    Ok(match table {
        "days" => {
            let games = stats.games.iter().map(|figures| figures.game);
            let rows = stats.days.iter().map(|day| merged(json!(day), json!(day.matches)));
            (DAY_COLUMNS.iter().copied().chain(games).collect(), rows.collect())
        }
        "games" => (GAME_COLUMNS.to_vec(), stats.games.iter().map(|it| json!(it)).collect()),
        "bots" => (BOT_COLUMNS.to_vec(), stats.bots.iter().map(|it| json!(it)).collect()),
        _ => {
            return Err(Problem::invalid("table", format!("{table:?} is not days, games or bots")));
        }
    })
}
