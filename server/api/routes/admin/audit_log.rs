//! Reading the audit log. No route changes it.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::csv::Format;
use super::listing::{self, Listing};
use crate::accounts::Admin;
use crate::app::App;
use crate::db::sql;
use crate::http::{Page, Paging, Query};
use crate::problem::Result;
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_audit_log))
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct AuditEntry {
    id: i64,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// Null for the command line, and once that administrator has been deleted.
    #[schema(required)]
    admin_id: Option<String>,
    /// Their nickname at the time; null for the command line.
    #[schema(required)]
    admin: Option<String>,
    /// Such as `ban`, `rename` or `abort_match`.
    action: String,
    /// Whom it was done to, unless they have been deleted.
    #[schema(required)]
    user_id: Option<String>,
    #[schema(required)]
    nickname: Option<String>,
    #[serde(rename = "match")]
    #[schema(required)]
    match_id: Option<String>,
    /// Such as a ban's reason, or the old and the new nickname.
    #[schema(required)]
    detail: Option<String>,
}

struct AuditLog;

impl Listing for AuditLog {
    type Item = AuditEntry;
    const TABLE: &str = "audit";
    const COLUMNS: &[&str] = &[
        "id",
        "created_at",
        "admin_id",
        "admin",
        "action",
        "user_id",
        "nickname",
        "match",
        "detail",
    ];

    async fn page(&self, app: &App, paging: &Paging) -> Result<Page<AuditEntry>> {
        let query = sql("SELECT l.id, l.created_at, a.public_id AS admin_id, l.admin, l.action,")
            .push("u.public_id AS user_id, u.nickname, m.public_id AS match_id, l.detail")
            .push("FROM audit_log l LEFT JOIN matches m ON m.id = l.match_id")
            .push("LEFT JOIN users a ON a.id = l.admin_id AND a.deleted_at IS NULL")
            .push("LEFT JOIN users u ON u.id = l.user_id AND u.deleted_at IS NULL")
            .push_some("WHERE l.id < ?", paging.cursor_number()?)
            .push("ORDER BY l.id DESC LIMIT ?")
            .bind(paging.rows_to_fetch());
        Ok(paging.page(query.all(&app.db).await?, |entry: &AuditEntry| &entry.id))
    }
}

/// What administrators have done, newest first
#[utoipa::path(get, path = "/admin/audit", tag = "admin", security(("token" = [])),
    params(Format, Paging),
    responses((status = OK, content(
        (Page<AuditEntry> = "application/json"), (String = "text/csv")))))]
async fn read_audit_log(
    admin: Admin,
    State(app): State<App>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(AuditLog, app, &admin, &format, &paging).await
}
