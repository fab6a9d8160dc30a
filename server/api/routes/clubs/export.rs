//! A club's reports as CSV.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use futures_util::{StreamExt, stream};
use match_core::MatchSummary;
use serde::Deserialize;
use serde_json::{Value, json};
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::IntoParams;

use super::access::lead;
use crate::api::caller::Caller;
use crate::api::csv::{self, merged};
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::fields;
use crate::base::ids::ClubId;
use crate::base::problem::Result;
use crate::platform::db::Db;
use crate::platform::limits::Limit;
use crate::store::clubs::log::{self, ClubAction};
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::{pupils, report};
use crate::store::matches::club_games;
use crate::store::{page, progress};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ExportChoice {
    /// `members`, the default, has each one's totals. `games` has a row for each member in each club
    /// game, `progress` one for each pupil's rung, lesson and puzzle, and `log` the leaders' actions.
    table: Option<String>,
}

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Table {
    Members,
    Games,
    Progress,
    Log,
}

impl Table {
    fn columns(self) -> Vec<&'static str> {
        let own = match self {
            Self::Members => "role joined_at wins draws losses rungs lessons puzzles",
            Self::Games => "ended_at game result points opponents match tournament",
            Self::Progress => "earned_at game kind id stars",
            Self::Log => "created_at leader action detail",
        };
        ["name", "nickname", "user_id"].into_iter().chain(own.split(' ')).collect()
    }
}

/// One of a club's tables as CSV
#[utoipa::path(get, path = "/clubs/{id}/export", tag = "clubs", security(("token" = [])),
    params(("id" = String, Path), ExportChoice),
    responses((status = OK, content((String = "text/csv")))))]
pub async fn export_club(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(id): Path<String>,
    Query(choice): Query<ExportChoice>,
) -> Result<Response> {
    let leadership = lead(&app, &caller, &id, Limit::ClubReport).await?;
    let table: Table = fields::choice("table", choice.table.as_deref().unwrap_or("members"))?;
    let (db, club) = (app.db.clone(), leadership.club.id);
    let batches = match table {
        Table::Members => {
            let _slot = app.heavy_work.slot().await?;
            stream::iter([Ok(rows(report::totals(&db, club).await?))]).boxed()
        }
        Table::Games => {
            let all = stream::iter(members::all(&db, club).await?);
            all.then(move |member| games_of(db.clone(), club, member)).boxed()
        }
        Table::Progress => {
            let all = stream::iter(pupils::all(&db, club).await?);
            all.then(move |pupil| stars_of(db.clone(), pupil)).boxed()
        }
        Table::Log => {
            let db = &db;
            let lines = page::all(|paging| async move { log::page(db, club, &paging).await });
            stream::iter([Ok(rows(lines.await?))]).boxed()
        }
    };
    let name: &str = table.into();
    leadership.log(ClubAction::Export).with(name).store(&app.db).await?;
    Ok(csv::download(&format!("club-{name}"), table.columns(), batches))
}

fn rows(items: Vec<impl serde::Serialize>) -> Vec<Value> {
    items.iter().map(|item| json!(item)).collect()
}

async fn stars_of(db: Db, pupil: ClubMember) -> Result<Vec<Value>> {
    let stars = rows(progress::of_user(&db, pupil.id).await?);
    Ok(stars.into_iter().map(|row| merged(row, json!(pupil))).collect())
}

async fn games_of(db: Db, club: ClubId, member: ClubMember) -> Result<Vec<Value>> {
    let (db, id) = (&db, member.id);
    let games =
        page::all(|paging| async move { club_games::finished(db, club, id, &paging).await });
    let games = games.await?;
    Ok(games.iter().filter_map(game_row).map(|row| merged(row, json!(member))).collect())
}

fn game_row(game: &MatchSummary) -> Option<Value> {
    let (seat, result) = (game.you?, game.result.as_ref()?);
    let own = &game.table.seats[seat];
    let verdict = match &result.winners {
        _ if own.uncounted => "uncounted",
        _ if own.resigned => "loss",
        winners if winners.is_empty() => "draw",
        winners if winners.contains(&seat) => "win",
        _ => "loss",
    };
    let mut opponents = game.names();
    opponents.remove(seat);
    Some(json!({
        "ended_at": game.ended_at,
        "game": game.table.game,
        "result": verdict,
        "points": result.scores[seat],
        "opponents": opponents.join(", "),
        "match": game.id,
        "tournament": game.tournament,
    }))
}
