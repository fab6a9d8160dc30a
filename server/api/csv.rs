//! Tables as CSV that Excel opens with Chinese intact, and in which users' text stays text.

use axum::BoxError;
use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;

use crate::base::problem::{Problem, Result};
use crate::base::text;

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
pub fn download(
    table: &str,
    columns: Vec<&'static str>,
    batches: impl Stream<Item = Result<Vec<Value>>> + Send + 'static,
) -> Response {
    // The mark tells Excel that the file is UTF-8.
    let heading = format!("{}{}\r\n", text::BYTE_ORDER_MARK, columns.join(","));
    let lines = batches.map(move |rows| lines(&columns, &rows?));
    let about = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ambush-{table}.csv\"")),
    ];
    let file = stream::iter([Ok(heading.into_bytes())]).chain(lines);
    (about, Body::from_stream(file)).into_response()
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
        csv.write_record(columns.iter().map(|&column| cell(column, &row[column])))?;
    }
    Ok(csv.into_inner()?)
}

fn cell(column: &str, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // The dashboard's dates are meant to be read as dates.
        Value::String(text) if column != "date" && would_be_converted(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Whether a spreadsheet would take `text` for a formula, a number, a date or a truth value.
fn would_be_converted(text: &str) -> bool {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    const UNITS: [&str; 6] = ["e", "am", "pm", "年", "月", "日"];
    // Chinese Excel reads full-width signs and digits too.
    let text = text::fold(text);
    let is_month = |word: &str| word.len() >= 3 && MONTHS.iter().any(|it| it.starts_with(word));
    let mut words = text.split(|letter: char| !letter.is_alphabetic()).filter(|it| !it.is_empty());
    let is_figure = text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_alphanumeric() || " .,:/%$¥()+-".contains(letter))
        && words.all(|word| UNITS.contains(&word) || is_month(word));
    text.starts_with(['=', '+', '-', '@']) || is_figure || text == "true" || text == "false"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_marked_as_text() {
        for changed in ["007", "００７", "1e5", "3/4", "May 5", "1月2日", "50%", "TRUE", "＝1+1"]
        {
            assert_eq!(cell("nickname", &changed.into()), format!("'{changed}"));
        }
        for kept in ["Brave Otter 12", "May", "小明7", "2026-03-01T15:00:00.000Z", "e", "#1"] {
            assert_eq!(cell("nickname", &kept.into()), kept);
        }
        assert_eq!(cell("date", &"2026-03-01".into()), "2026-03-01");
    }
}
