//! Tables as CSV that Excel opens with Chinese intact, and in which users' text stays text.

use axum::BoxError;
use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;

use crate::api::caller::Admin;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::platform::db::Db;
use crate::store::audit::{AuditAction, AuditEntry};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Format {
    /// `csv` exports the whole table, and not a page of it.
    format: Option<String>,
}

impl Format {
    pub fn is_csv(&self) -> Result<bool> {
        match self.format.as_deref().map(text::fold).as_deref() {
            None | Some("json") => Ok(false),
            Some("csv") => Ok(true),
            Some(other) => Err(Problem::invalid("format", format!("{other:?} is not json or csv"))),
        }
    }
}

/// Streams batches of JSON objects, whose fields `columns` names. If one batch fails, the download
/// fails rather than ending short.
pub async fn export(
    db: &Db,
    admin: &Admin,
    table: &str,
    columns: Vec<&'static str>,
    batches: impl Stream<Item = Result<Vec<Value>>> + Send + 'static,
) -> Result<Response> {
    AuditEntry::by(&admin.0, AuditAction::ExportCsv).with(table).store(db).await?;
    // The mark tells Excel that the file is UTF-8.
    let heading = format!("{}{}\r\n", text::BYTE_ORDER_MARK, columns.join(","));
    let lines = batches.map(move |rows| lines(&columns, &rows?));
    let about = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ambush-{table}.csv\"")),
    ];
    let file = stream::iter([Ok(heading.into_bytes())]).chain(lines);
    Ok((about, Body::from_stream(file)).into_response())
}

/// The fields of both objects.
pub fn merged(mut row: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (row.as_object_mut(), more) {
        fields.extend(more);
    }
    row
}

fn lines(columns: &[&str], rows: &[Value]) -> Result<Vec<u8>, BoxError> {
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for row in rows {
        csv.write_record(columns.iter().map(|&column| cell(&row[column])))?;
    }
    Ok(csv.into_inner()?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run it as a formula. Chinese Excel reads full-width signs too.
        Value::String(text) if text::fold(text).starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
