//! Everything that is stored about a user, as one file.

use std::collections::HashMap;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::sessions::{self, OpenSession};
use super::{Caller, User, UserId};
use crate::app::App;
use crate::cards;
use crate::db::{Db, sql};
use crate::http::Paging;
use crate::limits::Limit;
use crate::matches::{self, MatchSummary};
use crate::problem::Result;
use crate::records::{self, Record};
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(my_data))
}

#[derive(Serialize, ToSchema)]
struct MyData {
    user: User,
    sessions: Vec<OpenSession>,
    records: Vec<Record>,
    /// The moves of each are in its replay.
    matches: Vec<MatchSummary>,
    rating_changes: Vec<MyRatingChange>,
    /// Copies by card id, besides the starters that everyone has.
    won_cards: HashMap<String, usize>,
    deck: Vec<String>,
    /// The ids of the users whom I have blocked.
    blocks: Vec<String>,
    feedback: Vec<MyFeedback>,
    /// Those that I made.
    reports: Vec<MyReport>,
    /// The start of each quarter of an hour in which I was active.
    #[schema(value_type = Vec<String>)]
    activity: Vec<Timestamp>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyRatingChange {
    game: String,
    #[serde(rename = "match")]
    match_id: String,
    #[serde(rename = "change")]
    points: i64,
    rating: i64,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyFeedback {
    message: String,
    #[schema(required)]
    contact: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyReport {
    user_id: String,
    reason: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

/// Download my data
#[utoipa::path(get, path = "/me/data", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = MyData)))]
async fn my_data(State(app): State<App>, caller: Caller) -> Result<impl IntoResponse> {
    let (db, id) = (&app.db, caller.user.id);
    app.limits.check(Limit::AccountCare, id).await?;
    let rating_changes = sql("SELECT c.game, m.public_id AS match_id, c.points, c.rating")
        .push("FROM rating_changes c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.user_id = ? ORDER BY c.id");
    let blocks = sql("SELECT u.public_id FROM blocks b JOIN users u ON u.id = b.blocked_id")
        .push("WHERE b.user_id = ? ORDER BY b.created_at");
    let feedback = sql("SELECT * FROM feedback WHERE user_id = ? ORDER BY id");
    let reports = sql("SELECT u.public_id AS user_id, r.reason, r.created_at FROM reports r")
        .push("JOIN users u ON u.id = r.user_id WHERE r.reporter_id = ? ORDER BY r.id");
    let activity =
        sql("SELECT quarter_at FROM user_activity WHERE user_id = ? ORDER BY quarter_at");
    let (won_cards, deck) = cards::won_and_deck(db, id).await?;
    let data = MyData {
        sessions: sessions::open(db, &caller).await?,
        user: caller.user,
        records: records::of_users(db, &[id]).await?.concat(),
        matches: all_matches(db, id).await?,
        rating_changes: rating_changes.bind(id).all(db).await?,
        won_cards,
        deck,
        blocks: blocks.bind(id).column(db).await?,
        feedback: feedback.bind(id).all(db).await?,
        reports: reports.bind(id).all(db).await?,
        activity: activity.bind(id).column(db).await?,
    };
    Ok((
        [(header::CONTENT_DISPOSITION, "attachment; filename=\"ambush-my-data.json\"")],
        Json(data),
    ))
}

async fn all_matches(db: &Db, user: UserId) -> Result<Vec<MatchSummary>> {
    let (mut all, mut cursor) = (Vec::new(), None);
    loop {
        let page = matches::of_user(db, user, &Paging::after(cursor)).await?;
        all.extend(page.items);
        if page.next.is_none() {
            return Ok(all);
        }
        cursor = page.next;
    }
}
