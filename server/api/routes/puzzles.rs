//! The puzzles, which `lab` generates and proves. The web client is built from the same files.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use game_core::GameId;
use match_core::schemas;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};

use crate::api::query::Query;
use crate::base::games;
use crate::base::problem::{Problem, Result};
use crate::store::page::{Page, Paging};

const FILES: [(GameId, &str); 4] = [
    (GameId::ForestAmbush, include_str!("../../../web/puzzles/forest-ambush.json")),
    (GameId::Gomoku, include_str!("../../../web/puzzles/gomoku.json")),
    (GameId::DouDizhu, include_str!("../../../web/puzzles/dou-dizhu.json")),
    (GameId::FantasyKill, include_str!("../../../web/puzzles/fantasy-kill.json")),
];

static PUZZLES: LazyLock<HashMap<GameId, Vec<Puzzle>>> = LazyLock::new(|| {
    let read = |file| serde_json::from_str(file).expect("a test reads each file of puzzles");
    FILES.into_iter().map(|(game, file)| (game, read(file))).collect()
});

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Puzzle {
    id: String,
    /// From 1, the easiest, to 5.
    grade: u8,
    #[schema(value_type = HashMap<String, Value>)]
    options: Box<RawValue>,
    /// The solver's.
    seat: u8,
    /// As `ambush engine` takes it.
    #[schema(value_type = schemas::View)]
    view: Box<RawValue>,
    /// Every seat's actions, the solver's first. Each of the solver's is the only right one.
    solution: Vec<String>,
    goal: PuzzleGoal,
}

/// What a puzzle asks.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
struct PuzzleGoal {
    kind: PuzzleGoalKind,
    /// The attacker's own moves. Without it, the goal is about the rest of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    moves: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    points: Option<i64>,
}

/// To `win` within `moves`; to `defend`, which leaves the opponent no win within them; or to `gain`
/// so many `points`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PuzzleGoalKind {
    Win,
    Defend,
    Gain,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GradeFilter {
    /// 1 to 5.
    grade: Option<u8>,
}

/// A game's puzzles, the easiest first
#[utoipa::path(get, path = "/puzzles/{game}", tag = "matches",
    params(("game" = String, Path), GradeFilter, Paging),
    responses((status = OK, body = Page<Puzzle>)))]
pub async fn list_puzzles(
    Path(game): Path<String>,
    Query(GradeFilter { grade }): Query<GradeFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Puzzle>>> {
    let game = games::named_in_path(&game)?;
    if grade.is_some_and(|grade| !(1..=5).contains(&grade)) {
        return Err(Problem::invalid("grade", "a grade is 1 to 5"));
    }
    let all = PUZZLES.get(&game).into_iter().flatten();
    let wanted = all.filter(|puzzle| grade.is_none_or(|grade| puzzle.grade == grade));
    paging.page_of_all(wanted.cloned().collect(), |puzzle| &puzzle.id).map(Json)
}
