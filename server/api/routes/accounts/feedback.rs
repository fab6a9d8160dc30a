//! Messages from players to the operator.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::fields::check_length;
use crate::base::problem::Result;
use crate::base::text;
use crate::platform::http::Address;
use crate::platform::limits::Limit;
use crate::store::inbox;

#[derive(Deserialize, ToSchema)]
pub struct Feedback {
    /// 1 to 2,000 characters.
    message: String,
    /// How to reach the sender, in at most 200 characters.
    contact: Option<String>,
}

/// Leave a message for the operator
#[utoipa::path(post, path = "/feedback", tag = "accounts", security((), ("token" = [])),
    request_body = Feedback, responses((status = NO_CONTENT)))]
pub async fn send_feedback(
    State(app): State<Arc<AppState>>,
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
    inbox::add_feedback(&app.db, caller.map(|caller| caller.user.id), message, contact).await?;
    Ok(StatusCode::NO_CONTENT)
}
