//! Downloading one's own data.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;

use crate::api::caller::{Caller, Token};
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::services::turns;
use crate::store::personal_data::{self, MyData};

/// Download my data
///
/// A banned user may do this too.
#[utoipa::path(get, path = "/me/data", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = MyData)))]
pub async fn my_data(
    State(app): State<Arc<AppState>>,
    Token(claims): Token,
) -> Result<impl IntoResponse> {
    let caller = Caller::look_up_despite_ban(&app, &claims).await?;
    app.limits.check(Limit::AccountCare, caller.user.id).await?;
    let slot = app.heavy_work.slot().await?;
    let mut data =
        personal_data::of_user(&app.db, &app.play_time, caller.user, &caller.session).await?;
    turns::mark(&app.db, &*app.hub, &data.user, &mut data.matches).await?;
    let file = slot.run(move || Json(data).into_response()).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"ambush-my-data.json\"")], file))
}
