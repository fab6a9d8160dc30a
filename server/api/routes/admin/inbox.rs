//! What players have sent to the operator: feedback, and reports of each other.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::csv::Format;
use super::listing::{self, Listing};
use crate::accounts::{Admin, UserId};
use crate::app::App;
use crate::audit::{Action, Deed};
use crate::db::{Sql, sql};
use crate::http::{Page, Paging, Query};
use crate::problem::{Code, Problem, Result};
use crate::text;
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_feedback))
        .routes(routes!(resolve_feedback))
        .routes(routes!(list_reports))
        .routes(routes!(resolve_report))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Progress {
    /// `open` or `resolved`; both by default.
    status: Option<String>,
}

impl Progress {
    /// Ends a query whose items are `i`.
    fn newest_first(&self, query: Sql, paging: &Paging) -> Result<Sql> {
        let condition = match self.status.as_deref().map(text::fold).as_deref() {
            None => "WHERE TRUE",
            Some("open") => "WHERE i.resolved_at IS NULL",
            Some("resolved") => "WHERE i.resolved_at IS NOT NULL",
            Some(_) => return Err(Problem::invalid("status", "a status is open or resolved")),
        };
        let query = query.push(condition).push_some("AND i.id < ?", paging.cursor_number()?);
        Ok(query.push("ORDER BY i.id DESC LIMIT ?").bind(paging.rows_to_fetch()))
    }
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct ReceivedFeedback {
    id: i64,
    /// Null if the sender was not signed in.
    #[schema(required)]
    user_id: Option<String>,
    #[schema(required)]
    nickname: Option<String>,
    message: String,
    #[schema(required)]
    contact: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    resolved_at: Option<Timestamp>,
}

struct Feedback(Progress);

impl Listing for Feedback {
    type Item = ReceivedFeedback;
    const TABLE: &str = "feedback";
    const COLUMNS: &[&str] =
        &["id", "user_id", "nickname", "message", "contact", "created_at", "resolved_at"];

    async fn page(&self, app: &App, paging: &Paging) -> Result<Page<ReceivedFeedback>> {
        let query = sql("SELECT i.id, u.public_id AS user_id, u.nickname, i.message, i.contact,")
            .push("i.created_at, i.resolved_at FROM feedback i")
            .push("LEFT JOIN users u ON u.id = i.user_id");
        let items = self.0.newest_first(query, paging)?.all(&app.db).await?;
        Ok(paging.page(items, |item: &ReceivedFeedback| &item.id))
    }
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct ReceivedReport {
    id: i64,
    /// Null once the reporter has been deleted.
    #[schema(required)]
    reporter_id: Option<String>,
    /// Their nickname.
    #[schema(required)]
    reporter: Option<String>,
    /// Who is reported.
    user_id: String,
    nickname: String,
    reason: String,
    #[serde(rename = "match")]
    #[schema(required)]
    match_id: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    resolved_at: Option<Timestamp>,
}

struct Reports(Progress);

impl Listing for Reports {
    type Item = ReceivedReport;
    const TABLE: &str = "reports";
    const COLUMNS: &[&str] = &[
        "id",
        "reporter_id",
        "reporter",
        "user_id",
        "nickname",
        "reason",
        "match",
        "created_at",
        "resolved_at",
    ];

    async fn page(&self, app: &App, paging: &Paging) -> Result<Page<ReceivedReport>> {
        let query = sql("SELECT i.id, r.public_id AS reporter_id, r.nickname AS reporter,")
            .push("u.public_id AS user_id, u.nickname, i.reason, m.public_id AS match_id,")
            .push("i.created_at, i.resolved_at FROM reports i JOIN users u ON u.id = i.user_id")
            .push("LEFT JOIN users r ON r.id = i.reporter_id")
            .push("LEFT JOIN matches m ON m.id = i.match_id");
        let items = self.0.newest_first(query, paging)?.all(&app.db).await?;
        Ok(paging.page(items, |item: &ReceivedReport| &item.id))
    }
}

/// Feedback, newest first
#[utoipa::path(get, path = "/admin/feedback", tag = "admin", security(("token" = [])),
    params(Progress, Format, Paging),
    responses((status = OK, content(
        (Page<ReceivedFeedback> = "application/json"), (String = "text/csv")))))]
async fn list_feedback(
    admin: Admin,
    State(app): State<App>,
    Query(progress): Query<Progress>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(Feedback(progress), app, &admin, &format, &paging).await
}

/// Reports of players, newest first
#[utoipa::path(get, path = "/admin/reports", tag = "admin", security(("token" = [])),
    params(Progress, Format, Paging),
    responses((status = OK, content(
        (Page<ReceivedReport> = "application/json"), (String = "text/csv")))))]
async fn list_reports(
    admin: Admin,
    State(app): State<App>,
    Query(progress): Query<Progress>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(Reports(progress), app, &admin, &format, &paging).await
}

/// Mark feedback as dealt with
#[utoipa::path(post, path = "/admin/feedback/{id}/resolve", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
async fn resolve_feedback(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    resolve(&app, Feedback::TABLE, id, Deed::by(&admin, Action::ResolveFeedback)).await
}

/// Mark a report as dealt with
#[utoipa::path(post, path = "/admin/reports/{id}/resolve", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
async fn resolve_report(
    admin: Admin,
    State(app): State<App>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    resolve(&app, Reports::TABLE, id, Deed::by(&admin, Action::ResolveReport)).await
}

/// Resolving something again changes nothing.
async fn resolve(app: &App, table: &'static str, id: i64, deed: Deed) -> Result<StatusCode> {
    let mut tx = app.db.begin().await?;
    let item = sql("SELECT user_id, resolved_at FROM").push(table).push("WHERE id = ?").bind(id);
    let item: Option<(Option<UserId>, Option<Timestamp>)> =
        item.for_update().optional(&mut tx).await?;
    let (user, resolved_at) = item.ok_or_else(|| Code::NotFound.because("nothing has this id"))?;
    if resolved_at.is_none() {
        let update = sql("UPDATE").push(table).push("SET resolved_at = ? WHERE id = ?");
        update.bind(Timestamp::now()).bind(id).execute(&mut tx).await?;
        deed.to(user).with(format!("#{id}")).log(&mut tx).await?;
        tx.commit().await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
