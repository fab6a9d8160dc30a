//! Messages from players to the operator.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::{Caller, check_length};
use crate::app::App;
use crate::db::sql;
use crate::http::{Address, Body};
use crate::limits::Limit;
use crate::problem::Result;
use crate::text;
use crate::timestamp::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(send_feedback))
}

#[derive(Deserialize, ToSchema)]
struct Feedback {
    /// 1 to 2,000 characters.
    message: String,
    /// How to reach the sender, in at most 200 characters.
    contact: Option<String>,
}

/// Leave a message for the operator
#[utoipa::path(post, path = "/feedback", tag = "accounts", security((), ("token" = [])),
    request_body = Feedback, responses((status = NO_CONTENT)))]
async fn send_feedback(
    State(app): State<App>,
    address: Address,
    caller: Option<Caller>,
    Body(feedback): Body<Feedback>,
) -> Result<StatusCode> {
    let message = feedback.message.replace("\r\n", "\n");
    let message = text::trim(&message);
    let contact = feedback.contact.as_deref().map(text::trim).filter(|it| !it.is_empty());
    check_length("message", message, 1..=2000)?;
    check_length("contact", contact.unwrap_or_default(), 0..=200)?;
    app.limits.check(Limit::Feedback, address).await?;
    sql("INSERT INTO feedback (user_id, message, contact, created_at) VALUES (?, ?, ?, ?)")
        .bind(caller.map(|caller| caller.user.id))
        .bind(message)
        .bind(contact)
        .bind(Timestamp::now())
        .execute(&app.db)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
