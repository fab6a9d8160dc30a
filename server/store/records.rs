//! Each user's wins, losses, draws and points in each game. Only settling a match changes them.

use axum::Json;
use axum::extract::State;
use game_core::GameId;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::db::{Db, Tx, sql};
use crate::http::{Page, Paging, Query};
use crate::problem::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(my_records))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct Record {
    pub game: String,
    pub win: i64,
    pub lose: i64,
    pub draw: i64,
    /// The user's points in all matches.
    pub player_score: i64,
    /// The bots' points against the user.
    pub computer_score: i64,
    /// Null for a user who has played no rated match.
    #[schema(required)]
    #[sqlx(skip)]
    pub rating: Option<f64>,
}

/// Adds what one match `earned` to the user's record.
pub async fn add(tx: &mut Tx, user: UserId, earned: &Record) -> sqlx::Result<()> {
    sql("INSERT INTO records (user_id, game, win, lose, draw, player_score, computer_score)")
        .values([[
            user.into(),
            earned.game.as_str().into(),
            earned.win.into(),
            earned.lose.into(),
            earned.draw.into(),
            earned.player_score.into(),
            earned.computer_score.into(),
        ]])
        .add_on_conflict(&["win", "lose", "draw", "player_score", "computer_score"])
        .execute(tx)
        .await?;
    Ok(())
}

/// For each of `users`, a record for every game, zeros included.
pub async fn of_users(db: &Db, users: &[UserId]) -> sqlx::Result<Vec<Vec<Record>>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        user_id: UserId,
        rating: Option<i64>,
        #[sqlx(flatten)]
        record: Record,
    }

    if users.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql("SELECT c.*, r.rating FROM records c")
        .push("LEFT JOIN ratings r ON r.user_id = c.user_id AND r.game = c.game")
        .push("WHERE c.user_id IN")
        .list(users.iter().copied());
    let rows: Vec<Row> = query.all(db).await?;
    let record = |user: UserId, game: &GameId| match rows
        .iter()
        .find(|row| row.user_id == user && row.record.game == game.name())
    {
        Some(row) => Record { rating: row.rating.map(|it| it as f64), ..row.record.clone() },
        None => Record { game: game.name().to_owned(), ..Record::default() },
    };
    let records = |&user| GameId::ALL.iter().map(|game| record(user, game)).collect();
    Ok(users.iter().map(records).collect())
}

/// My record in every game
#[utoipa::path(get, path = "/me/records", tag = "accounts", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<Record>)))]
async fn my_records(
    State(app): State<App>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Record>>> {
    let records = of_users(&app.db, &[caller.user.id]).await?.concat();
    paging.page_of_all(records, |record| &record.game).map(Json)
}
