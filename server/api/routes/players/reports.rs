//! Reports of a player to the operator. They hold no free text.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::accounts::{Caller, users};
use crate::app::App;
use crate::db::sql;
use crate::http::Body;
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;
use crate::{matches, text};

const REASONS: [&str; 5] = ["nickname", "cheating", "stalling", "pestering", "other"];

#[derive(Deserialize, ToSchema)]
pub struct Report {
    user_id: String,
    /// `nickname`, `cheating`, `stalling`, `pestering` or `other`.
    reason: String,
    /// The match in which it happened.
    #[serde(rename = "match")]
    match_id: Option<String>,
}

/// Report a player to the operator
#[utoipa::path(post, path = "/reports", tag = "players", security(("token" = [])),
    request_body = Report, responses((status = NO_CONTENT)))]
pub async fn report(
    State(app): State<App>,
    caller: Caller,
    Body(form): Body<Report>,
) -> Result<StatusCode> {
    let reason = text::fold(&form.reason);
    if !REASONS.contains(&reason.as_str()) {
        return Err(Problem::invalid("reason", format!("{reason:?} is not among {REASONS:?}")));
    }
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
    sql("INSERT INTO reports (reporter_id, user_id, match_id, reason, created_at)")
        .values([[
            reporter.into(),
            user.into(),
            match_id.into(),
            reason.into(),
            Timestamp::now().into(),
        ]])
        .execute(&app.db)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
