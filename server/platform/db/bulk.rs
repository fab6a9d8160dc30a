//! Whole tables at a time, over one connection that has no time limit and migrates only when told.
//!
//! Names go into the statements as they are, so each must be a literal of ours or the database's own.

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Executor, MySqlConnection, Row, SqliteConnection,
};

use super::location::Location;
use super::migrations::{self, TABLE as MIGRATIONS};
use super::open::prepare_sqlite;
use super::param::{Param, arguments};
use super::timeout::with_timeout;

pub enum Bulk {
    MySql(MySqlConnection),
    Sqlite(SqliteConnection),
}

pub struct Column {
    pub name: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Integer,
    Text,
    Bytes,
}

macro_rules! on_either {
    ($bulk:expr, |$connection:ident| $work:expr) => {
        match $bulk {
            Bulk::MySql($connection) => $work,
            Bulk::Sqlite($connection) => $work,
        }
    };
}

impl Bulk {
    pub async fn connect(location: &Location) -> Result<Self, String> {
        let connect = async {
            let mut bulk = match location {
                Location::MySql(options) => {
                    Self::MySql(options.clone().disable_statement_logging().connect().await?)
                }
                Location::Sqlite(file) => {
                    Self::Sqlite(prepare_sqlite(file)?.disable_statement_logging().connect().await?)
                }
            };
            // MySQL hangs up on a reader that a slow pipe holds up for a minute.
            bulk.execute(bulk.either("SET SESSION net_write_timeout = 86400", "SELECT 1")).await?;
            Ok(bulk)
        };
        with_timeout(connect).await.map_err(|error| location.cannot_open(&error))
    }

    pub async fn close(self) -> sqlx::Result<()> {
        on_either!(self, |connection| connection.close().await)
    }

    /// Runs the migrations up to and including `schema`.
    pub async fn migrate(&mut self, location: &Location, schema: i64) -> Result<(), String> {
        let migrated = match self {
            Self::MySql(connection) => migrations::run_on_mysql(connection, schema).await,
            Self::Sqlite(connection) => migrations::SQLITE.run_to(schema, connection).await,
        };
        migrated.map_err(|error| location.cannot_migrate(&error))
    }

    /// The number of the last migration that has run, or 0.
    pub async fn schema(&mut self) -> sqlx::Result<i64> {
        if !self.all_tables().await?.iter().any(|table| table == MIGRATIONS) {
            return Ok(0);
        }
        self.number(format!("SELECT COALESCE(MAX(version), 0) FROM {MIGRATIONS}")).await
    }

    /// Drops `tables` in this order, and forgets that any migration has run.
    pub async fn start_over(&mut self, tables: impl Iterator<Item = &str>) -> sqlx::Result<()> {
        for table in tables.chain([MIGRATIONS]) {
            self.execute(&format!("DROP TABLE IF EXISTS `{table}`")).await?;
        }
        Ok(())
    }

    /// From here on it sees the database as it is now, and holds no writer up.
    pub async fn begin_snapshot(&mut self) -> sqlx::Result<()> {
        let mysql = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; \
                     START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY";
        self.execute(self.either(mysql, "BEGIN; SELECT COUNT(*) FROM sqlite_schema")).await
    }

    /// Without a [`Bulk::commit`], nothing that follows is kept.
    pub async fn begin_writing(&mut self) -> sqlx::Result<()> {
        // With 256 MiB of cache, SQLite seldom writes a page of an index twice.
        self.execute(
            self.either("START TRANSACTION", "PRAGMA cache_size = -262144; BEGIN IMMEDIATE"),
        )
        .await
    }

    pub async fn commit(&mut self) -> sqlx::Result<()> {
        self.execute("COMMIT").await
    }

    /// MySQL would plan its queries for an empty table for some time yet.
    pub async fn note_new_size(&mut self, table: &str) -> sqlx::Result<()> {
        match self {
            Self::MySql(_) => self.execute(&format!("ANALYZE TABLE `{table}`")).await,
            Self::Sqlite(_) => Ok(()),
        }
    }

    pub async fn tables(&mut self) -> sqlx::Result<Vec<String>> {
        Ok(self.all_tables().await?.into_iter().filter(|table| table != MIGRATIONS).collect())
    }

    pub async fn columns(&mut self, table: &str) -> sqlx::Result<Vec<Column>> {
        let query = self.either(
            "SELECT CAST(column_name AS CHAR), CAST(data_type AS CHAR) FROM information_schema.columns \
             WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position",
            "SELECT name, LOWER(type) FROM pragma_table_info(?) ORDER BY cid",
        );
        let columns: Vec<(String, String)> = on_either!(self, |connection| sqlx::query_as(query)
            .bind(table)
            .fetch_all(connection)
            .await?);
        let kind = |declared: &str| match declared {
            _ if declared.contains("int") => Kind::Integer,
            _ if declared.contains("blob") || declared.contains("binary") => Kind::Bytes,
            _ => Kind::Text,
        };
        Ok(columns
            .into_iter()
            .map(|(name, declared)| Column { name, kind: kind(&declared) })
            .collect())
    }

    pub async fn count(&mut self, table: &str) -> sqlx::Result<u64> {
        Ok(self.number(format!("SELECT COUNT(*) FROM `{table}`")).await? as u64)
    }

    pub async fn for_each_row<E: From<sqlx::Error>>(
        &mut self,
        table: &str,
        columns: &[Column],
        mut visit: impl FnMut(Vec<Param>) -> Result<(), E>,
    ) -> Result<(), E> {
        let query = AssertSqlSafe(format!("SELECT {} FROM `{table}`", names(columns)));
        on_either!(self, |connection| {
            let mut rows = sqlx::query(query).fetch(connection);
            while let Some(row) = rows.try_next().await? {
                let cell = |(index, column): (usize, &Column)| match column.kind {
                    Kind::Integer => {
                        row.try_get_unchecked::<Option<i64>, _>(index).map(Param::from)
                    }
                    Kind::Text => {
                        row.try_get_unchecked::<Option<String>, _>(index).map(Param::from)
                    }
                    Kind::Bytes => {
                        row.try_get_unchecked::<Option<Vec<u8>>, _>(index).map(Param::from)
                    }
                };
                visit(columns.iter().enumerate().map(cell).collect::<Result<_, _>>()?)?;
            }
        });
        Ok(())
    }

    /// `cells` are those of one row after another.
    pub async fn insert(
        &mut self,
        table: &str,
        columns: &[Column],
        cells: Vec<Param>,
    ) -> sqlx::Result<()> {
        let row = format!("({})", vec!["?"; columns.len()].join(", "));
        let rows = vec![row; cells.len() / columns.len()].join(", ");
        let insert =
            AssertSqlSafe(format!("INSERT INTO `{table}` ({}) VALUES {rows}", names(columns)));
        match self {
            Self::MySql(connection) => {
                let arguments: sqlx::mysql::MySqlArguments = arguments(cells)?;
                sqlx::query_with(insert, arguments).execute(connection).await.map(drop)
            }
            Self::Sqlite(connection) => {
                let arguments: sqlx::sqlite::SqliteArguments = arguments(cells)?;
                sqlx::query_with(insert, arguments).execute(connection).await.map(drop)
            }
        }
    }

    async fn all_tables(&mut self) -> sqlx::Result<Vec<String>> {
        let query = self.either(
            "SELECT CAST(table_name AS CHAR) FROM information_schema.tables WHERE table_schema = DATABASE()",
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
        );
        on_either!(self, |connection| sqlx::query_scalar(query).fetch_all(connection).await)
    }

    async fn number(&mut self, query: String) -> sqlx::Result<i64> {
        on_either!(self, |connection| sqlx::query_scalar(AssertSqlSafe(query))
            .fetch_one(connection)
            .await)
    }

    async fn execute(&mut self, statements: &str) -> sqlx::Result<()> {
        on_either!(self, |connection| connection.execute(AssertSqlSafe(statements)).await.map(drop))
    }

    fn either(&self, mysql: &'static str, sqlite: &'static str) -> &'static str {
        match self {
            Self::MySql(_) => mysql,
            Self::Sqlite(_) => sqlite,
        }
    }
}

fn names(columns: &[Column]) -> String {
    let quoted: Vec<String> = columns.iter().map(|column| format!("`{}`", column.name)).collect();
    quoted.join(", ")
}
