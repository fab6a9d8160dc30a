//! The site's figures, as JSON or as one of their tables in CSV.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::csv::{self, Format, merged};
use crate::accounts::Admin;
use crate::app::App;
use crate::http::Query;
use crate::problem::{Problem, Result};
use crate::stats::{self, Filter, Stats};
use crate::text;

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

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(stats))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// The table for a CSV: `days`, which is the default, `games` or `bots`.
    table: Option<String>,
}

/// The site's figures
///
/// The period is all time by default.
#[utoipa::path(get, path = "/admin/stats", tag = "admin", security(("token" = [])),
    params(Filter, Format, Choice),
    responses((status = OK, content((Stats = "application/json"), (String = "text/csv")))))]
async fn stats(
    admin: Admin,
    State(app): State<App>,
    Query(filter): Query<Filter>,
    Query(format): Query<Format>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let stats = stats::work_out(&app.db, &filter.check()?, app.hub.online()).await?;
    if !format.is_csv()? {
        return Ok(Json(stats).into_response());
    }
    let table = text::fold(choice.table.as_deref().unwrap_or("days"));
    let (columns, rows) = tabulate(&stats, &table)?;
    csv::export(&app.db, &admin, &table, columns, stream::iter([Ok(rows)])).await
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
