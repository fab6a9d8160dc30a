//! Reading the audit log. No route changes it.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;

use super::listing::{self, Listing};
use crate::api::caller::Admin;
use crate::api::csv::Format;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::audit::{self, AuditLine};
use crate::store::page::{Page, Paging};

struct AuditLog;

impl Listing for AuditLog {
    type Item = AuditLine;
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

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<AuditLine>> {
        audit::list(&app.db, paging).await
    }
}

/// What administrators have done, newest first
#[utoipa::path(get, path = "/admin/audit", tag = "admin", security(("token" = [])),
    params(Format, Paging),
    responses((status = OK, content(
        (Page<AuditLine> = "application/json"), (String = "text/csv")))))]
pub async fn read_audit_log(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(AuditLog, app, &admin, &format, &paging).await
}
