//! A user's own wins, losses and points.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;

use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::page::{Page, Paging};
use crate::store::records::{self, Record};

/// My record in every game
#[utoipa::path(get, path = "/me/records", tag = "accounts", security(("token" = [])),
    params(Paging), responses((status = OK, body = Page<Record>)))]
pub async fn my_records(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Record>>> {
    let records = records::of_users(&app.db, &[caller.user.id]).await?.concat();
    paging.page_of_all(records, |record| &record.game).map(Json)
}
