//! Taking in a match that a device played with no network.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use match_core::{MatchSummary, Player};

use crate::api::body::LargeBody;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::platform::limits::Limit;
use crate::services::offline::OfflineLog;
use crate::store::matches;

/// Send a finished match that was played offline
///
/// The server plays the log again under the rules, and counts it once in the caller's record. It
/// changes no rating, collection or statistic. The body may be 1 MiB.
#[utoipa::path(post, path = "/matches/offline", tag = "matches", security(("token" = [])),
    request_body = OfflineLog, responses(
        (status = CREATED, body = MatchSummary),
        (status = OK, body = MatchSummary, description = "The caller has sent this `id` before")))]
pub async fn send_offline_match(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    body: LargeBody,
) -> Result<(StatusCode, Json<MatchSummary>)> {
    app.limits.check(Limit::OfflineMatch, user.id).await?;
    let owner = Player::from(&user);
    let check = move || {
        let log: OfflineLog = body.parse()?;
        Ok::<_, Problem>((log.id.clone(), log.check(&owner)))
    };
    let (device_id, checked) = app.heavy_work.run(check).await??;
    // An id that was sent before gets its match back, whatever comes with it now.
    let is_new = matches::sent_earlier(&app.db, user.id, &device_id).await?.is_none()
        && matches::store_offline(&app.db, user.id, checked?).await?;
    let id = matches::sent_earlier(&app.db, user.id, &device_id).await?;
    let summary =
        matches::summary_of(&app.db, &id.ok_or_else(Problem::unavailable)?, Some(user.id)).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(summary)))
}
