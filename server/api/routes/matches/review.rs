//! Reviews: after a match, the strongest bot grades a player's moves from what they could see.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use game_core::Seat;
use match_core::turns_of_seat;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::platform::db::Db;
use crate::platform::limits::Limit;
use crate::store::clubs::leadership;
use crate::store::matches;
use crate::store::reviews::{self, Review, ReviewStatus};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SeatChoice {
    /// The caller's first seat by default. A club's leader may name a member's, in a club game.
    #[param(value_type = Option<u32>)]
    seat: Option<Seat>,
}

/// Ask for a review of my moves in a finished match
///
/// It is made once and kept, so asking again is like `GET`, except that it retries a failed one.
#[utoipa::path(post, path = "/matches/{id}/review", tag = "matches", security(("token" = [])),
    params(("id" = String, Path), SeatChoice), responses((status = OK, body = Review)))]
pub async fn start_review(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(public_id): Path<String>,
    Query(choice): Query<SeatChoice>,
) -> Result<Json<Review>> {
    let (id, seat) = seat_to_review(&app.db, &public_id, caller.user.id, choice.seat).await?;
    if let Some(review) =
        reviews::read(&app.db, id, seat).await?.filter(|it| it.status != ReviewStatus::Failed)
    {
        return Ok(Json(review));
    }
    let slot = app.heavy_work.slot().await?;
    let log = matches::load(&app.db, &public_id).await?.log;
    let total = slot.run(move || turns_of_seat(log, seat).map(|turns| turns.len())).await??;
    app.limits.check(Limit::Review, caller.user.id).await?;
    reviews::start(&app.db, id, seat, total).await?;
    app.jobs.new_review.notify_one();
    reviews::read(&app.db, id, seat).await?.map(Json).ok_or_else(Problem::unavailable)
}

/// My review, as far as it has got
#[utoipa::path(get, path = "/matches/{id}/review", tag = "matches", security(("token" = [])),
    params(("id" = String, Path), SeatChoice), responses((status = OK, body = Review)))]
pub async fn get_review(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Path(public_id): Path<String>,
    Query(choice): Query<SeatChoice>,
) -> Result<Json<Review>> {
    let (id, seat) = seat_to_review(&app.db, &public_id, caller.user.id, choice.seat).await?;
    let missing = || Code::NotFound.because("there is no review yet; POST here to ask for one");
    reviews::read(&app.db, id, seat).await?.map(Json).ok_or_else(missing)
}

async fn seat_to_review(
    db: &Db,
    public_id: &str,
    user: UserId,
    wanted: Option<Seat>,
) -> Result<(MatchId, Seat)> {
    let id = matches::row_of(db, public_id).await?;
    match (matches::own_seat(db, id, user, wanted).await?, wanted) {
        (Some(own), _) => Ok((id, own)),
        (None, Some(seat)) if leadership::oversees(db, user, id, seat).await? => Ok((id, seat)),
        _ => Err(Code::Forbidden.because("a review is of your own seat")),
    }
}
