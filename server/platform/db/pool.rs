//! The database: MySQL or SQLite behind one small interface.

mod bulk;
#[path = "guard.rs"]
mod lent;
mod location;
mod open;
mod sql;

use std::time::Duration;

use sqlx::mysql::MySqlDatabaseError;
use sqlx::{Executor, MySqlPool, Sqlite, SqlitePool, Transaction};

pub use self::bulk::{Bulk, Column};
use self::lent::Lent;
pub use self::location::Location;
pub use self::open::{newest_schema, open, open_with, own_connections};
pub use self::sql::{On, Param, Sql, sql};

/// The longest that anyone waits for one statement, so that a silent database gives errors.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum Db {
    MySql(MySqlPool),
    /// SQLite has one writer at a time, so writes queue for a single connection.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
    },
}

/// A transaction that may write. Dropping it rolls it back.
pub enum Tx {
    MySql(Lent),
    Sqlite(Transaction<'static, Sqlite>),
}

impl Db {
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        match self {
            Self::MySql(pool) => {
                let mut lent = Lent::from(pool).await?;
                patiently(lent.connection().execute("BEGIN")).await?;
                Ok(Tx::MySql(lent))
            }
            Self::Sqlite { writer, .. } => {
                let writer = writer.clone();
                // In its own task, since a `BEGIN` cancelled midway would leave the connection in
                // an open transaction.
                let task = tokio::spawn(async move { writer.begin_with("BEGIN IMMEDIATE").await });
                let begun = async { task.await.unwrap_or(Err(sqlx::Error::WorkerCrashed)) };
                patiently(begun).await.map(Tx::Sqlite)
            }
        }
    }

    pub async fn close(&self) {
        match self {
            Self::MySql(pool) => pool.close().await,
            Self::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
        }
    }
}

impl Tx {
    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::MySql(mut lent) => {
                patiently(lent.connection().execute("COMMIT")).await?;
                lent.give_back();
                Ok(())
            }
            Self::Sqlite(tx) => patiently(tx.commit()).await,
        }
    }
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    within(PATIENCE, work).await
}

async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let timed_out = || std::io::Error::new(std::io::ErrorKind::TimedOut, "no answer in time");
    tokio::time::timeout(limit, work).await.unwrap_or_else(|_| Err(timed_out().into()))
}

/// Whether the same statement may well succeed later.
pub fn is_temporary(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
    // Full disk or table, too many connections, shutdown, lock wait, deadlock, read-only, killed.
    const MYSQL: &[u16] = &[1021, 1114, 1040, 1053, 1205, 1213, 1290, 1836, 1317, 4031];
    // Busy, locked, I/O error, full.
    const SQLITE: &[u32] = &[5, 6, 10, 13];
    match error {
        Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        Database(error) => match error.try_downcast_ref::<MySqlDatabaseError>() {
            Some(error) => MYSQL.contains(&error.number()),
            None => {
                let extended_code = error.code().and_then(|code| code.parse::<u32>().ok());
                extended_code.is_some_and(|code| SQLITE.contains(&(code & 0xff)))
            }
        },
        _ => false,
    }
}

/// Whether `error` says that another row has this value of `column`. On MySQL the unique key must
/// be named after the column.
pub fn is_duplicate(error: &sqlx::Error, column: &str) -> bool {
    error.as_database_error().is_some_and(|error| {
        error.is_unique_violation() && error.message().trim_end_matches('\'').ends_with(column)
    })
}

pub fn is_deadlock(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.code().as_deref() == Some("40001"))
}
