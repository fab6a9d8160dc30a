//! The list of games.

use axum::Json;
use game_core::{GameId, Level, Setup};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::http::{Page, Paging, Query};
use crate::problem::{Problem, Result};
use crate::text;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_games))
}

/// The game that a request's `game` names.
pub fn named(name: &str) -> Result<GameId> {
    GameId::from_name(&text::fold(name)).ok_or_else(|| {
        let names: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
        Problem::invalid("game", format!("{name:?} is not among the games {names:?}"))
    })
}

/// The game with a request's `options`.
pub fn set_up(game: GameId, options: Option<Map<String, Value>>) -> Result<Setup> {
    let folded = options.into_iter().flatten().map(|(name, value)| match value {
        Value::String(choice) => (text::fold(&name), text::fold(&choice).into()),
        other => (text::fold(&name), other),
    });
    Setup::new(game, &Value::Object(folded.collect()))
        .map_err(|error| Problem::invalid("options", error.to_string()))
}

/// The level called `name`, if `game` has a bot for it. `field` is where the request named it.
pub fn bot_level(game: GameId, name: &str, field: &str) -> Result<Level> {
    let levels = game.info().bot_levels;
    levels.iter().copied().find(|level| level.name() == text::fold(name)).ok_or_else(|| {
        let names: Vec<&str> = levels.iter().map(|level| level.name()).collect();
        Problem::invalid(field, format!("{name:?} is not among this game's bot levels {names:?}"))
    })
}

#[derive(Serialize, ToSchema)]
struct Game {
    id: &'static str,
    seats: usize,
    rules_version: u32,
    options: Vec<GameOption>,
    /// Weakest first.
    bot_levels: Vec<&'static str>,
    /// Whether every seat may be `"me"`, for people who share one device.
    shared_device: bool,
}

#[derive(Serialize, ToSchema)]
struct GameOption {
    name: &'static str,
    values: Vec<Value>,
    default: Value,
}

/// The games, with their seats, options and bot levels
#[utoipa::path(get, path = "/games", tag = "matches", params(Paging),
    responses((status = OK, body = Page<Game>)))]
async fn list_games(Query(paging): Query<Paging>) -> Result<Json<Page<Game>>> {
    let games = GameId::ALL.iter().copied().map(describe).collect();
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
        shared_device: info.shared_device,
    }
}
