//! Reports of a player to the operator. They hold no free text.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::fields;
use crate::base::problem::{Problem, Result};
use crate::platform::limits::Limit;
use crate::store::inbox::{self, ReportReason};
use crate::store::{matches, users};

#[derive(Deserialize, ToSchema)]
pub struct Report {
    user_id: String,
    #[schema(value_type = ReportReason)]
    reason: String,
    /// The match in which it happened.
    #[serde(rename = "match")]
    match_id: Option<String>,
}

/// Report a player to the operator
#[utoipa::path(post, path = "/reports", tag = "players", security(("token" = [])),
    request_body = Report, responses((status = NO_CONTENT)))]
pub async fn report(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(form): Body<Report>,
) -> Result<StatusCode> {
    let reason: ReportReason = fields::choice("reason", &form.reason)?;
    let (reporter, user) = (caller.user.id, users::by_public_id(&app.db, &form.user_id).await?.id);
    if user == reporter {
        return Err(
            Problem::invalid("user_id", "you cannot report yourself").with_reason("yourself")
        );
    }
    let mut match_id = None;
    if let Some(public_id) = &form.match_id {
        match_id = Some(matches::row_of(&app.db, public_id).await?);
    }
    app.limits.check(Limit::Report, reporter).await?;
    inbox::add_report(&app.db, reporter, user, match_id, reason).await?;
    Ok(StatusCode::NO_CONTENT)
}
