//! The list of users with their records, as JSON or CSV.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::{Admin, User, UserId, users};
use crate::app::App;
use crate::db::Db;
use crate::http::{Page, Paging, Query};
use crate::problem::{Problem, Result};
use crate::records::{self, Record};
use crate::text;

/// The mark tells Excel that the file is UTF-8.
const CSV_HEADING: &str = "\u{feff}id,nickname,email,role,guest,created_at,game,win,lose,draw,\
                           player_score,computer_score\r\n";
const USERS_PER_CSV_CHUNK: usize = 500;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Part of a nickname or an email, or a whole id.
    q: Option<String>,
    /// `csv` exports every user found, a row for each user and game.
    format: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct UserWithRecords {
    #[serde(flatten)]
    user: User,
    records: Vec<Record>,
}

/// Users with their records, newest first
#[utoipa::path(get, path = "/admin/users", tag = "admin", security(("token" = [])),
    params(Search, Paging),
    responses((status = OK, content(
        (Page<UserWithRecords> = "application/json"), (String = "text/csv")))))]
pub async fn list_users(
    _: Admin,
    State(app): State<App>,
    Query(search): Query<Search>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let wanted = search.q.as_deref().map(text::fold);
    match search.format.as_deref().map(text::fold).as_deref() {
        None | Some("json") => {
            let before = paging.cursor_row(&app.db, "users").await?.map(UserId);
            let found = find(&app.db, wanted.as_deref(), before, paging.rows_to_fetch()).await?;
            Ok(Json(paging.page(found, |item| &item.user.public_id)).into_response())
        }
        Some("csv") => Ok(export(app.db.clone(), wanted)),
        Some(other) => Err(Problem::invalid("format", format!("{other:?} is not json or csv"))),
    }
}

async fn find(
    db: &Db,
    wanted: Option<&str>,
    before: Option<UserId>,
    limit: usize,
) -> sqlx::Result<Vec<UserWithRecords>> {
    let mut query = users::select().push("WHERE u.id < ?").bind(before.unwrap_or(UserId(i64::MAX)));
    if let Some(wanted) = wanted {
        // Unlike LIKE, INSTR gives % and _ no meaning.
        query = query
            .push("AND (INSTR(u.nickname_key, ?) > 0 OR INSTR(u.email_key, ?) > 0")
            .push("OR u.public_id = ?)")
            .bind(wanted)
            .bind(wanted)
            .bind(wanted);
    }
    let users: Vec<User> = query.push("ORDER BY u.id DESC LIMIT ?").bind(limit).all(db).await?;
    let ids: Vec<UserId> = users.iter().map(|user| user.id).collect();
    let records = records::of_users(db, &ids).await?;
    Ok(users
        .into_iter()
        .zip(records)
        .map(|(user, records)| UserWithRecords { user, records })
        .collect())
}

/// Streams the file. If the database fails midway, the download fails rather than ending short.
fn export(db: Db, wanted: Option<String>) -> Response {
    let rows = stream::try_unfold(None, move |before| {
        let (db, wanted) = (db.clone(), wanted.clone());
        async move {
            let found = find(&db, wanted.as_deref(), before, USERS_PER_CSV_CHUNK).await?;
            let Some(last) = found.last() else {
                return Ok::<_, axum::BoxError>(None);
            };
            Ok(Some((csv_rows(&found)?, Some(last.user.id))))
        }
    });
    let file = stream::iter([Ok(CSV_HEADING.as_bytes().to_vec())]).chain(rows);
    let about = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"ambush-users.csv\""),
    ];
    (about, Body::from_stream(file)).into_response()
}

fn csv_rows(found: &[UserWithRecords]) -> Result<Vec<u8>, axum::BoxError> {
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for UserWithRecords { user, records } in found {
        let nickname = inert(&user.nickname);
        let email = user.email.as_deref().map(inert);
        let who = (&user.public_id, nickname, email, &user.role, user.guest, user.created_at);
        for (number, record) in records.iter().enumerate() {
            let Record { game, win, lose, draw, player_score, computer_score, .. } = record;
            // Everyone has the first game's row. Rows of zeros for the others would only repeat it.
            if number == 0 || win + lose + draw > 0 {
                csv.serialize((&who, game, win, lose, draw, player_score, computer_score))?;
            }
        }
    }
    Ok(csv.into_inner()?)
}

/// Keeps a spreadsheet from running `cell` as a formula. Chinese Excel reads full-width signs too.
fn inert(cell: &str) -> String {
    if text::fold(cell).starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
