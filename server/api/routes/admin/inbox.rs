//! What players have sent to the operator: feedback, and reports of each other.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::listing::{self, Listing};
use crate::api::caller::Admin;
use crate::api::csv::Format;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::store::inbox::{self, InboxKind, InboxStatus, ReceivedFeedback, ReceivedReport};
use crate::store::page::{Page, Paging};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct InboxFilter {
    /// `open` or `resolved`; both by default.
    status: Option<String>,
}

impl InboxFilter {
    fn status(&self) -> Result<Option<InboxStatus>> {
        let status = self.status.as_deref().map(|given| text::fold(given).parse()).transpose();
        status.map_err(|_| Problem::invalid("status", "a status is open or resolved"))
    }
}

struct Feedback(Option<InboxStatus>);

impl Listing for Feedback {
    type Item = ReceivedFeedback;
    const TABLE: &str = "feedback";
    const COLUMNS: &[&str] =
        &["id", "user_id", "nickname", "message", "contact", "created_at", "resolved_at"];

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<ReceivedFeedback>> {
        inbox::feedback(&app.db, self.0, paging).await
    }
}

struct Reports(Option<InboxStatus>);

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

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<ReceivedReport>> {
        inbox::reports(&app.db, self.0, paging).await
    }
}

/// Feedback, newest first
#[utoipa::path(get, path = "/admin/feedback", tag = "admin", security(("token" = [])),
    params(InboxFilter, Format, Paging),
    responses((status = OK, content(
        (Page<ReceivedFeedback> = "application/json"), (String = "text/csv")))))]
pub async fn list_feedback(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(filter): Query<InboxFilter>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(Feedback(filter.status()?), app, &admin, &format, &paging).await
}

/// Reports of players, newest first
#[utoipa::path(get, path = "/admin/reports", tag = "admin", security(("token" = [])),
    params(InboxFilter, Format, Paging),
    responses((status = OK, content(
        (Page<ReceivedReport> = "application/json"), (String = "text/csv")))))]
pub async fn list_reports(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(filter): Query<InboxFilter>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(Reports(filter.status()?), app, &admin, &format, &paging).await
}

/// Mark feedback as dealt with
#[utoipa::path(post, path = "/admin/feedback/{id}/resolve", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn resolve_feedback(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    inbox::set_status(&app.db, InboxKind::Feedback, id, InboxStatus::Resolved, &admin.0).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Mark a report as dealt with
#[utoipa::path(post, path = "/admin/reports/{id}/resolve", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn resolve_report(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    inbox::set_status(&app.db, InboxKind::Report, id, InboxStatus::Resolved, &admin.0).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Open resolved feedback again
#[utoipa::path(post, path = "/admin/feedback/{id}/reopen", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn reopen_feedback(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    inbox::set_status(&app.db, InboxKind::Feedback, id, InboxStatus::Open, &admin.0).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Open a resolved report again
#[utoipa::path(post, path = "/admin/reports/{id}/reopen", tag = "admin", security(("token" = [])),
    params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn reopen_report(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Path(id): Path<i64>,
) -> Result<StatusCode> {
    inbox::set_status(&app.db, InboxKind::Report, id, InboxStatus::Open, &admin.0).await?;
    Ok(StatusCode::NO_CONTENT)
}
