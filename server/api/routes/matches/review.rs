//! Reviews: after a match, the strongest bot grades a player's moves from what they could see.

#[path = "../../../../match-core/src/review/grades.rs"]
mod grades;
#[path = "../../../../match-core/src/review/turns.rs"]
mod turns;
#[path = "../../../services/jobs/reviews.rs"]
mod worker;

use axum::Json;
use axum::extract::{Path, State};
use game_core::Seat;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::grades::{Appraised, GradedMove};
pub use self::worker::run as review_matches;
use super::store::{self, MatchId};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::db::{Db, sql};
use crate::http::Query;
use crate::limits::Limit;
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(start_review, get_review))
}

#[derive(Serialize, ToSchema)]
struct Review {
    /// `working`, `done` or `failed`.
    status: String,
    #[schema(value_type = u32)]
    seat: Seat,
    /// How many moves there are to grade. It leaves out timeouts, auto-play and undone moves.
    total: i64,
    /// Those that are graded so far, in order.
    moves: Vec<GradedMove>,
    /// The `seq` of up to three moves that gave most away, the worst first.
    worst: Vec<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
    /// For a shared device; the caller's first seat by default.
    #[param(value_type = Option<u32>)]
    seat: Option<Seat>,
}

/// Ask for a review of my moves in a finished match
///
/// It is made once and kept, so asking again is like `GET`, except that it retries a failed one.
#[utoipa::path(post, path = "/matches/{id}/review", tag = "matches", security(("token" = [])),
    params(("id" = String, Path), Whose), responses((status = OK, body = Review)))]
async fn start_review(
    State(app): State<App>,
    caller: Caller,
    Path(public_id): Path<String>,
    Query(whose): Query<Whose>,
) -> Result<Json<Review>> {
    let (id, seat) = own_seat(&app.db, &public_id, caller.user.id, whose.seat).await?;
    if let Some(review) = read(&app.db, id, seat).await?.filter(|it| it.status != "failed") {
        return Ok(Json(review));
    }
    let total = turns::of_seat(store::load(&app.db, &public_id).await?, seat)?.len();
    app.limits.check(Limit::Review, caller.user.id).await?;
    let failed = sql("DELETE FROM reviews WHERE match_id = ? AND seat = ? AND status = 'failed'");
    failed.bind(id).bind(seat).execute(&app.db).await?;
    sql("INSERT INTO reviews (match_id, seat, total, touched_at, status, moves)")
        .push("VALUES (?, ?, ?, ?, 'working', '[]')")
        .bind(id)
        .bind(seat)
        .bind(total)
        .bind(Timestamp::now())
        .keep_on_conflict("seat")
        .execute(&app.db)
        .await?;
    app.new_review.notify_one();
    read(&app.db, id, seat).await?.map(Json).ok_or_else(Problem::unavailable)
}

/// My review, as far as it has got
#[utoipa::path(get, path = "/matches/{id}/review", tag = "matches", security(("token" = [])),
    params(("id" = String, Path), Whose), responses((status = OK, body = Review)))]
async fn get_review(
    State(app): State<App>,
    caller: Caller,
    Path(public_id): Path<String>,
    Query(whose): Query<Whose>,
) -> Result<Json<Review>> {
    let (id, seat) = own_seat(&app.db, &public_id, caller.user.id, whose.seat).await?;
    let missing = || Code::NotFound.because("there is no review yet; POST here to ask for one");
    read(&app.db, id, seat).await?.map(Json).ok_or_else(missing)
}

async fn own_seat(
    db: &Db,
    public_id: &str,
    user: UserId,
    wanted: Option<Seat>,
) -> Result<(MatchId, Seat)> {
    let id = store::row_of(db, public_id).await?;
    let seat =
        sql("SELECT seat FROM match_seats WHERE match_id = ? AND user_id = ?").bind(id).bind(user);
    let seat = seat.push_some("AND seat = ?", wanted).push("ORDER BY seat");
    let (seat,): (i64,) = seat
        .optional(db)
        .await?
        .ok_or_else(|| Code::Forbidden.because("a review is of your own seat"))?;
    Ok((id, seat as Seat))
}

async fn read(db: &Db, id: MatchId, seat: Seat) -> Result<Option<Review>> {
    let select = sql("SELECT status, total, moves FROM reviews WHERE match_id = ? AND seat = ?");
    let row: Option<(String, i64, String)> = select.bind(id).bind(seat).optional(db).await?;
    let Some((status, total, moves)) = row else {
        return Ok(None);
    };
    let moves: Vec<Appraised> = serde_json::from_str(&moves).map_err(Problem::internal)?;
    let worst = grades::worst(&moves);
    Ok(Some(Review {
        status,
        seat,
        total,
        worst,
        moves: moves.into_iter().map(Into::into).collect(),
    }))
}
