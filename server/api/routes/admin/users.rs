//! Finding users, with their records.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::csv::{Format, merged};
use super::listing::{self, Listing};
use crate::accounts::{Admin, User, UserId, users};
use crate::app::App;
use crate::http::{Page, Paging, Query};
use crate::problem::Result;
use crate::records::{self, Record};
use crate::text;
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_users)).routes(routes!(inspect_user))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// Part of a nickname or an email, or a whole id.
    q: Option<String>,
    /// Only those who are banned, or only those who are not.
    banned: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct UserWithRecords {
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
    params(Search, Format, Paging),
    responses((status = OK, content(
        (Page<UserWithRecords> = "application/json"), (String = "text/csv")))))]
async fn list_users(
    admin: Admin,
    State(app): State<App>,
    Query(search): Query<Search>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(search, app, &admin, &format, &paging).await
}

/// One user with their records
#[utoipa::path(get, path = "/admin/users/{id}", tag = "admin", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = UserWithRecords)))]
async fn inspect_user(
    _: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<UserWithRecords>> {
    let user = users::by_public_id(&app.db, &id).await?;
    Ok(Json(with_records(&app, vec![user]).await?.remove(0)))
}

impl Listing for Search {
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
    ];

    async fn page(&self, app: &App, paging: &Paging) -> Result<Page<UserWithRecords>> {
        let mut query = users::select()
            .push("WHERE u.deleted_at IS NULL")
            .push_some("AND u.id < ?", paging.cursor_row(&app.db, "users").await?)
            .push_some("AND (u.banned_at IS NOT NULL) = ?", self.banned);
        if let Some(wanted) = self.q.as_deref().map(text::fold) {
            // Unlike LIKE, INSTR gives % and _ no meaning.
            query = query
                .push("AND (INSTR(u.nickname_key, ?) > 0 OR INSTR(u.email_key, ?) > 0")
                .push("OR u.public_id = ?)")
                .bind(wanted.as_str())
                .bind(wanted.as_str())
                .bind(wanted);
        }
        let query = query.push("ORDER BY u.id DESC LIMIT ?").bind(paging.rows_to_fetch());
        let found = with_records(app, query.all(&app.db).await?).await?;
        Ok(paging.page(found, |item| &item.user.public_id))
    }

    fn csv_rows(item: &UserWithRecords) -> Vec<Value> {
        // Everyone has the first game's row. Rows of zeros for the others would only repeat it.
        let played = item.records.iter().skip(1).filter(|it| it.win + it.lose + it.draw > 0);
        let records = item.records.first().into_iter().chain(played);
        records.map(|record| merged(json!(item.user), json!(record))).collect()
    }
}

async fn with_records(app: &App, users: Vec<User>) -> sqlx::Result<Vec<UserWithRecords>> {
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
