//! Each of the console's lists comes as a page of JSON, or whole as CSV.

use std::sync::Arc;

use axum::Json;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Serialize;
use serde_json::{Value, json};

use crate::api::caller::Admin;
use crate::api::csv::{self, Format};
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::platform::db::Db;
use crate::store::audit::{AuditAction, AuditEntry};
use crate::store::page::{Page, Paging};

/// A list, narrowed as a request asks.
pub trait Listing: Sized + Send + Sync + 'static {
    type Item: Serialize + Send;
    /// For the file's name and the audit log.
    const TABLE: &str;
    const COLUMNS: &[&str];

    fn page(
        &self,
        app: &AppState,
        paging: &Paging,
    ) -> impl Future<Output = Result<Page<Self::Item>>> + Send;

    /// Objects that have the [`Listing::COLUMNS`] as fields.
    fn csv_rows(item: &Self::Item) -> Vec<Value> {
        vec![json!(item)]
    }
}

pub async fn answer<L: Listing>(
    listing: L,
    app: Arc<AppState>,
    admin: &Admin,
    format: &Format,
    paging: &Paging,
) -> Result<Response> {
    if !format.is_csv()? {
        return Ok(Json(listing.page(&app, paging).await?).into_response());
    }
    // Before the answer begins, so that a bad filter still gets a proper refusal.
    let first = listing.page(&app, &Paging::after(None)).await?;
    let db = app.db.clone();
    let source = Arc::new((listing, app));
    let batches = stream::try_unfold(Some(first), move |page| {
        let source = source.clone();
        async move {
            let Some(Page { items, next }) = page else {
                return Ok(None);
            };
            let rows = items.iter().flat_map(L::csv_rows).collect();
            let following = match next {
                Some(_) => Some(source.0.page(&source.1, &Paging::after(next)).await?),
                None => None,
            };
            Ok(Some((rows, following)))
        }
    });
    note_export(&db, admin, L::TABLE).await?;
    Ok(csv::download(L::TABLE, L::COLUMNS.to_vec(), batches))
}

pub async fn note_export(db: &Db, admin: &Admin, table: &str) -> sqlx::Result<()> {
    AuditEntry::by(&admin.0, AuditAction::ExportCsv).with(table).store(db).await
}
