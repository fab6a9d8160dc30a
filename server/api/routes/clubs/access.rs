//! How a club's routes find out that the caller leads it.

use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::limits::Limit;
use crate::store::clubs::leadership::Leadership;

/// It also counts the request against `limit`.
pub async fn lead(app: &AppState, caller: &Caller, club: &str, limit: Limit) -> Result<Leadership> {
    let leadership = Leadership::of(&app.db, club, caller.user.id).await?;
    app.limits.check(limit, caller.user.id).await?;
    Ok(leadership)
}
