//! The list of games.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use game_core::GameId;
use match_core::schemas;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::page::{Page, Paging};
use crate::store::site_settings;

#[derive(Serialize, ToSchema)]
pub struct Game {
    #[schema(value_type = schemas::GameId)]
    id: &'static str,
    seats: usize,
    rules_version: u32,
    options: Vec<GameOption>,
    /// Weakest first.
    #[schema(value_type = Vec<schemas::BotLevel>)]
    bot_levels: Vec<&'static str>,
    /// The rungs, weakest first. Each is a bot level too, whose strength never depends on load.
    ladder: Vec<Rung>,
    /// Whether every seat may be `"me"`, for people who share one device.
    shared_device: bool,
}

#[derive(Serialize, ToSchema)]
struct Rung {
    #[schema(value_type = schemas::BotLevel)]
    level: &'static str,
    /// Its number, from 1.
    rung: u32,
}

#[derive(Serialize, ToSchema)]
pub struct GameOption {
    name: &'static str,
    values: Vec<Value>,
    default: Value,
}

/// The games that the site offers, with their seats, options and bot levels
#[utoipa::path(get, path = "/games", tag = "matches", params(Paging),
    responses((status = OK, body = Page<Game>)))]
pub async fn list_games(
    State(app): State<Arc<AppState>>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Game>>> {
    let games = site_settings::read(&app.db).await?.games().into_iter().map(describe).collect();
    paging.page_of_all(games, |game| game.id).map(Json)
}

fn describe(game: GameId) -> Game {
    let info = game.info();
    let options = info.options.into_iter().map(|option| GameOption {
        name: option.name,
        default: option.values[0].clone(),
        values: option.values,
    });
    Game {
        id: game.name(),
        seats: info.seats,
        rules_version: info.rules_version,
        options: options.collect(),
        bot_levels: info.bot_levels.iter().map(|level| level.name()).collect(),
        ladder: (1..)
            .zip(info.ladder)
            .map(|(rung, level)| Rung { level: level.name(), rung })
            .collect(),
        shared_device: info.shared_device,
    }
}
