//! The nicknames in use that would be refused today.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::listing::{self, Listing};
use crate::api::caller::Admin;
use crate::api::csv::Format;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::names::{NameFault, NameRules};
use crate::base::problem::Result;
use crate::store::nicknames::{self, StoredName};
use crate::store::page::{Page, Paging};
use crate::store::site_settings;

/// This bounds one request on a site with many users and few bad names.
const BATCHES_IN_A_PAGE: usize = 10;

#[derive(Serialize, ToSchema)]
pub struct RefusedName {
    user_id: String,
    nickname: String,
    /// `reserved`, `unsuitable`, or `look_alike` if an older account's name looks the same.
    fault: &'static str,
}

impl RefusedName {
    fn of(name: StoredName, rules: &NameRules) -> Option<Self> {
        let fault = rules.check(&name.nickname, name.is_administrator).err().map(NameFault::reason);
        let fault = fault.or(name.is_look_alike.then_some("look_alike"))?;
        Some(Self { user_id: name.public_id, nickname: name.nickname, fault })
    }
}

struct RefusedNames;

impl Listing for RefusedNames {
    type Item = RefusedName;
    const TABLE: &str = "names";
    const COLUMNS: &[&str] = &["user_id", "nickname", "fault"];

    async fn page(&self, app: &AppState, paging: &Paging) -> Result<Page<RefusedName>> {
        let rules = Arc::new(site_settings::read(&app.db).await?.name_rules());
        let mut after = nicknames::at_cursor(&app.db, paging).await?;
        let (mut refused, mut unchecked_after) = (Vec::new(), None);
        for _ in 0..BATCHES_IN_A_PAGE {
            let names = nicknames::before(&app.db, after).await?;
            after = names.last().map(|name| name.id);
            unchecked_after = names.last().map(|name| name.public_id.clone());
            let rules = rules.clone();
            let check = move || -> Vec<RefusedName> {
                names.into_iter().filter_map(|name| RefusedName::of(name, &rules)).collect()
            };
            refused.extend(app.heavy_work.run(check).await?);
            if after.is_none() || refused.len() >= paging.rows_to_fetch() {
                break;
            }
        }
        let Page { items, next } = paging.page(refused, |name| &name.user_id);
        Ok(Page { items, next: next.or(unchecked_after) })
    }
}

/// The nicknames that would be refused today, the newest user first
///
/// A page looks at 20,000 users at most, so it may be short or empty and still have a `next`.
#[utoipa::path(get, path = "/admin/names", tag = "admin", security(("token" = [])),
    params(Format, Paging),
    responses((status = OK, content(
        (Page<RefusedName> = "application/json"), (String = "text/csv")))))]
pub async fn list_refused_names(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Query(format): Query<Format>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    listing::answer(RefusedNames, app, &admin, &format, &paging).await
}
