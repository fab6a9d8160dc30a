//! Lists, a page at a time. A cursor is the public id of the last item before the page.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use utoipa::openapi::{Object, ObjectBuilder, Type};
use utoipa::{IntoParams, ToSchema};

use crate::base::problem::{Problem, Result};
use crate::platform::db::{Db, sql};

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 200;

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `cursor` of the next page, or null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

impl<T> Page<T> {
    /// A list that always comes on one page.
    pub fn whole(items: Vec<T>) -> Self {
        Self { items, next: None }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    #[param(schema_with = describe_limit)]
    limit: Option<NonZeroUsize>,
    /// `next` from the page before.
    cursor: Option<String>,
}

/// A Rust type would add a `format`, and with it a maximum that is not there.
fn describe_limit() -> Object {
    let description = "The most items to return: 50 by default, and never more than 200.";
    let number = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1));
    number.description(Some(description)).build()
}

impl Paging {
    /// The largest page after `cursor`, for going through a whole list.
    pub fn after(cursor: Option<String>) -> Self {
        Self { limit: NonZeroUsize::new(MAX_LIMIT), cursor }
    }

    fn limit(&self) -> usize {
        self.limit.map_or(DEFAULT_LIMIT, |limit| limit.get().min(MAX_LIMIT))
    }

    /// How many rows to fetch: one more than a page shows whether another page follows.
    pub fn rows_to_fetch(&self) -> usize {
        self.limit() + 1
    }

    /// The internal id of the row of `table` that the cursor names.
    pub(super) async fn cursor_row(&self, db: &Db, table: &'static str) -> Result<Option<i64>> {
        match &self.cursor {
            Some(cursor) => row_named(db, table, cursor).await.map(Some),
            None => Ok(None),
        }
    }

    /// The cursor of a list whose items are known by number.
    pub(super) fn cursor_number(&self) -> Result<Option<i64>> {
        self.cursor.as_deref().map(str::parse).transpose().map_err(|_| unknown_cursor())
    }

    /// A cursor for a list that is ordered by a number that may change between two pages.
    pub(super) fn numbered_cursor(number: i64, public_id: &str) -> String {
        format!("{number}_{public_id}")
    }

    /// The number in a [`Paging::numbered_cursor`], and the internal id of its row of `table`.
    pub(super) async fn cursor_with_number(
        &self,
        db: &Db,
        table: &'static str,
    ) -> Result<Option<(i64, i64)>> {
        let Some(cursor) = &self.cursor else {
            return Ok(None);
        };
        let (number, public_id) = cursor.split_once('_').ok_or_else(unknown_cursor)?;
        let number = number.parse().map_err(|_| unknown_cursor())?;
        Ok(Some((number, row_named(db, table, public_id).await?)))
    }

    /// A page from the items that follow the cursor.
    pub fn page<T, Id: ToString + ?Sized>(
        &self,
        mut items: Vec<T>,
        id: impl Fn(&T) -> &Id,
    ) -> Page<T> {
        let has_more = items.len() > self.limit();
        items.truncate(self.limit());
        let next = items.last().filter(|_| has_more).map(|last| id(last).to_string());
        Page { items, next }
    }

    /// A page from a whole list.
    pub fn page_of_all<T>(&self, all: Vec<T>, id: impl Fn(&T) -> &str) -> Result<Page<T>> {
        Ok(self.page(self.after_cursor(all, &id)?, id))
    }

    /// The items of a whole list that follow the cursor.
    pub fn after_cursor<T>(&self, mut all: Vec<T>, id: impl Fn(&T) -> &str) -> Result<Vec<T>> {
        if let Some(cursor) = &self.cursor {
            let last = all.iter().position(|item| id(item) == cursor).ok_or_else(unknown_cursor)?;
            all.drain(..=last);
        }
        Ok(all)
    }
}

/// A whole list, read a page at a time.
pub async fn all<T, Read: Future<Output = Result<Page<T>>>>(
    read: impl Fn(Paging) -> Read,
) -> Result<Vec<T>> {
    let (mut all, mut cursor) = (Vec::new(), None);
    loop {
        let page = read(Paging::after(cursor)).await?;
        all.extend(page.items);
        if page.next.is_none() {
            return Ok(all);
        }
        cursor = page.next;
    }
}

async fn row_named(db: &Db, table: &'static str, public_id: &str) -> Result<i64> {
    let query = sql("SELECT id FROM").push(table).push("WHERE public_id = ?").bind(public_id);
    let (id,) = query.optional(db).await?.ok_or_else(unknown_cursor)?;
    Ok(id)
}

fn unknown_cursor() -> Problem {
    Problem::invalid("cursor", "this cursor is not the `next` of an earlier page")
}
