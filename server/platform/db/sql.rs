//! Statements that run on either database. Their text is always a literal of ours, and values
//! travel as parameters, so users' text can never become SQL.

use sqlx::mysql::{MySqlArguments, MySqlRow};
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, FromRow};

use super::guard::ConnectionGuard;
use super::param::{Param, arguments};
use super::pool::{Db, DbOrTx, Tx};
use super::timeout::with_timeout;

pub fn sql(text: &'static str) -> Sql {
    Sql { text: text.to_owned(), params: Vec::new(), suffix: None }
}

#[must_use]
pub struct Sql {
    text: String,
    params: Vec<Param>,
    suffix: Option<Suffix>,
}

/// A last clause that the two databases spell differently.
enum Suffix {
    ForUpdate,
    /// If the row exists, add the new values of these columns to it.
    AddOnConflict(&'static [&'static str]),
    /// If the row exists, add the new bytes to the end of one column, and replace the other.
    AppendOnConflict {
        appended: &'static str,
        replaced: &'static str,
    },
    /// If the row exists, leave it. MySQL's way is to set one column to itself.
    KeepOnConflict(&'static str),
}

/// A type that a row of either database decodes into.
pub trait Row:
    for<'r> FromRow<'r, MySqlRow> + for<'r> FromRow<'r, SqliteRow> + Send + Unpin
{
}

impl<T> Row for T where
    T: for<'r> FromRow<'r, MySqlRow> + for<'r> FromRow<'r, SqliteRow> + Send + Unpin
{
}

/// What a write did.
pub struct WriteResult {
    /// The rows that it matched.
    pub rows: u64,
    /// The id of the row that it inserted.
    pub id: i64,
}

impl Sql {
    /// Gives the next `?` its value.
    pub fn bind(mut self, value: impl Into<Param>) -> Self {
        self.params.push(value.into());
        self
    }

    pub fn push(mut self, text: &'static str) -> Self {
        self.text.push(' ');
        self.text.push_str(text);
        self
    }

    /// Appends `text`, which has one `?`, if there is a value for it.
    pub fn push_some(self, text: &'static str, value: Option<impl Into<Param>>) -> Self {
        match value {
            Some(value) => self.push(text).bind(value),
            None => self,
        }
    }

    /// Appends `(?, ?, …)`. There must be at least one value.
    pub fn list(mut self, values: impl IntoIterator<Item = impl Into<Param>>) -> Self {
        self.text.push_str(" (");
        for (index, value) in values.into_iter().enumerate() {
            self.text.push_str(if index == 0 { "?" } else { ", ?" });
            self.params.push(value.into());
        }
        self.text.push(')');
        self
    }

    /// A [list](Sql::list) for `IN`, filled up with repeats to one of a few lengths, as each length
    /// is a prepared statement of its own.
    pub fn padded_list<T: Into<Param>>(
        self,
        values: impl ExactSizeIterator<Item = T> + Clone,
    ) -> Self {
        let length = values.len().next_power_of_two();
        self.list(values.cycle().take(length))
    }

    /// Appends `VALUES (?, …), (?, …)`. There must be at least one row.
    pub fn values<const N: usize>(mut self, rows: impl IntoIterator<Item = [Param; N]>) -> Self {
        for (index, row) in rows.into_iter().enumerate() {
            self = self.push(if index == 0 { "VALUES" } else { "," }).list(row);
        }
        self
    }

    /// Appends `CASE key WHEN ? THEN ? … END`, with which one `UPDATE` gives each row its own value.
    pub fn case<K: Into<Param>, V: Into<Param>>(
        mut self,
        key: &'static str,
        values: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        self = self.push("CASE").push(key);
        for (when, then) in values {
            self = self.push("WHEN ? THEN ?").bind(when).bind(then);
        }
        self.push("END")
    }

    /// Locks the selected rows. On SQLite, a transaction has locked everything already.
    pub fn for_update(self) -> Self {
        Self { suffix: Some(Suffix::ForUpdate), ..self }
    }

    /// Where an inserted row exists already, adds to its `columns` instead.
    pub fn add_on_conflict(self, columns: &'static [&'static str]) -> Self {
        Self { suffix: Some(Suffix::AddOnConflict(columns)), ..self }
    }

    /// Where an inserted row exists already, lengthens one of its columns and replaces another.
    pub fn append_on_conflict(self, appended: &'static str, replaced: &'static str) -> Self {
        Self { suffix: Some(Suffix::AppendOnConflict { appended, replaced }), ..self }
    }

    /// Where an inserted row exists already, leaves it.
    pub fn keep_on_conflict(self, any_column: &'static str) -> Self {
        Self { suffix: Some(Suffix::KeepOnConflict(any_column)), ..self }
    }

    pub async fn execute<'a>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<WriteResult> {
        macro_rules! run {
            ($executor:expr, $dialect:ident, $inserted_id:ident) => {{
                let (text, arguments) = self.$dialect()?;
                let query = sqlx::query_with(text, arguments);
                let done = with_timeout(query.execute($executor)).await?;
                Ok(WriteResult { rows: done.rows_affected(), id: done.$inserted_id() as i64 })
            }};
        }
        match on.into() {
            DbOrTx::Db(Db::MySql(pool)) => {
                let mut guard = ConnectionGuard::acquire(pool).await?;
                run!(guard.connection(), for_mysql, last_insert_id).inspect(|_| guard.release())
            }
            DbOrTx::Tx(Tx::MySql(guard)) => run!(guard.connection(), for_mysql, last_insert_id),
            DbOrTx::Db(db @ Db::Sqlite { writer, .. }) => {
                let _turn = db.turn_to_write().await?;
                run!(writer, for_sqlite, last_insert_rowid)
            }
            DbOrTx::Tx(Tx::Sqlite(tx, _)) => run!(&mut **tx, for_sqlite, last_insert_rowid),
        }
    }

    pub async fn all<'a, T: Row>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<Vec<T>> {
        macro_rules! run {
            ($executor:expr, $dialect:ident) => {{
                let (text, arguments) = self.$dialect()?;
                let query = sqlx::query_as_with(text, arguments);
                with_timeout(query.fetch_all($executor)).await
            }};
        }
        match on.into() {
            DbOrTx::Db(Db::MySql(pool)) => {
                let mut guard = ConnectionGuard::acquire(pool).await?;
                run!(guard.connection(), for_mysql).inspect(|_| guard.release())
            }
            DbOrTx::Tx(Tx::MySql(guard)) => run!(guard.connection(), for_mysql),
            DbOrTx::Db(Db::Sqlite { readers, .. }) => run!(readers, for_sqlite),
            DbOrTx::Tx(Tx::Sqlite(tx, _)) => run!(&mut **tx, for_sqlite),
        }
    }

    /// The values of a query that selects one column.
    pub async fn column<'a, T>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<Vec<T>>
    where
        (T,): Row,
    {
        Ok(self.all(on).await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn optional<'a, T: Row>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<Option<T>> {
        Ok(self.all(on).await?.into_iter().next())
    }

    pub async fn one<'a, T: Row>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<T> {
        self.optional(on).await?.ok_or(sqlx::Error::RowNotFound)
    }

    /// The answer to a query for one whole number, such as a count.
    pub async fn number<'a>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<i64> {
        self.one(on).await.map(|(number,)| number)
    }

    fn for_mysql(self) -> sqlx::Result<(AssertSqlSafe<String>, MySqlArguments)> {
        let suffix = match self.suffix {
            None => String::new(),
            Some(Suffix::ForUpdate) => " FOR UPDATE".to_owned(),
            Some(Suffix::AddOnConflict(columns)) => {
                let sums = assign(columns, |name| format!("{name} + VALUES({name})"));
                format!(" ON DUPLICATE KEY UPDATE {sums}")
            }
            Some(Suffix::AppendOnConflict { appended, replaced }) => format!(
                " ON DUPLICATE KEY UPDATE {appended} = CONCAT({appended}, VALUES({appended})), \
                 {replaced} = VALUES({replaced})"
            ),
            Some(Suffix::KeepOnConflict(name)) => {
                format!(" ON DUPLICATE KEY UPDATE {name} = {name}")
            }
        };
        Ok((AssertSqlSafe(self.text + &suffix), arguments(self.params)?))
    }

    fn for_sqlite(self) -> sqlx::Result<(AssertSqlSafe<String>, SqliteArguments)> {
        let suffix = match self.suffix {
            None | Some(Suffix::ForUpdate) => String::new(),
            Some(Suffix::AddOnConflict(columns)) => {
                let sums = assign(columns, |name| format!("{name} + excluded.{name}"));
                format!(" ON CONFLICT DO UPDATE SET {sums}")
            }
            Some(Suffix::AppendOnConflict { appended, replaced }) => format!(
                " ON CONFLICT DO UPDATE SET {appended} = CAST({appended} || excluded.{appended} AS BLOB), \
                 {replaced} = excluded.{replaced}"
            ),
            Some(Suffix::KeepOnConflict(_)) => " ON CONFLICT DO NOTHING".to_owned(),
        };
        Ok((AssertSqlSafe(self.text + &suffix), arguments(self.params)?))
    }
}

fn assign(columns: &[&str], value: impl Fn(&str) -> String) -> String {
    let assignments: Vec<String> =
        columns.iter().map(|name| format!("{name} = {}", value(name))).collect();
    assignments.join(", ")
}
