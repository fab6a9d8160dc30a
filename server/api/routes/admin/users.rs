//! Finding users, with their records.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::listing::{self, Listing};
use crate::api::caller::Admin;
use crate::api::csv::{Format, merged};
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::base::time::Timestamp;
use crate::store::page::{Page, Paging};
use crate::store::records::{self, Record};
use crate::store::users::{self, User};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct UserSearch {
    /// Part of a nickname or an email, or a whole id.
    q: Option<String>,
    /// Only those who are banned, or only those who are not.
    banned: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct UserWithRecords {
    #[serde(flatten)]
    user: User,
    records: Vec<Record>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    banned_at: Option<Timestamp>,
    #[schema(required)]
    ban_reason: Option<String>,
    /// Whether they have a socket open.
    online: bool,
}

/// Users with their records, newest first
///
/// The CSV has a row for each user and game.
#[utoipa::path(get, path = "/admin/users", tag = "admin", security(("token" = [])),
    params(UserSearch, Format, Paging),
    responses((status = OK, content(
        (Page<UserWithRecords> = "application/json"), (String = "text/csv")))))]
pub async fn list_users(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(search): Query<UserSearch>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(search, app, &admin, &format, &paging).await
}

/// One user with their records
#[utoipa::path(get, path = "/admin/users/{id}", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = UserWithRecords)))]
pub async fn inspect_user(
    _: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<Json<UserWithRecords>> {
    let user = users::by_public_id(&app.db, &id).await?;
    Ok(Json(with_records(&app, vec![user]).await?.remove(0)))
}

impl Listing for UserSearch {
    type Item = UserWithRecords;
    const TABLE: &str = "users";
    const COLUMNS: &[&str] = &[
        "id",
        "nickname",
        "email",
        "role",
        "guest",
        "created_at",
        "game",
        "win",
        "lose",
        "draw",
        "player_score",
        "computer_score",
        "rating",
        "banned_at",
        "ban_reason",
    ];

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<UserWithRecords>> {
        let Page { items, next } =
            users::search(&app.db, self.q.as_deref(), self.banned, paging).await?;
        Ok(Page { items: with_records(app, items).await?, next })
    }

    fn csv_rows(item: &UserWithRecords) -> Vec<Value> {
        // Everyone has the first game's row. Rows of zeros for the others would only repeat it.
        let played = item.records.iter().skip(1).filter(|it| it.win + it.lose + it.draw > 0);
        let records = item.records.first().into_iter().chain(played);
        let ban = json!({"banned_at": item.banned_at, "ban_reason": item.ban_reason});
        let user = merged(json!(item.user), ban);
        let row = |record: &Record| {
            let whole_rating = json!({"rating": record.rating.map(|rating| rating as i64)});
            merged(merged(user.clone(), json!(record)), whole_rating)
        };
        records.map(row).collect()
    }
}

async fn with_records(app: &AppState, users: Vec<User>) -> sqlx::Result<Vec<UserWithRecords>> {
    let ids: Vec<UserId> = users.iter().map(|user| user.id).collect();
    let records = records::of_users(&app.db, &ids).await?;
    let public_ids: Vec<&str> = users.iter().map(|user| user.public_id.as_str()).collect();
    let online = app.hub.are_online(&public_ids).await;
    let describe = |((user, records), online): ((User, _), bool)| UserWithRecords {
        banned_at: user.banned_at,
        ban_reason: user.ban_reason.clone(),
        online,
        user,
        records,
    };
    Ok(users.into_iter().zip(records).zip(online).map(describe).collect())
}
