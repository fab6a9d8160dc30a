//! Telling the database's errors apart.

use sqlx::mysql::MySqlDatabaseError;

use crate::base::problem::Problem;

/// Whether the same statement may well succeed later.
pub fn is_temporary(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
    // Full disk or table, too many connections, shutdown, lock wait, deadlock, read-only, killed.
    const MYSQL: &[u16] = &[1021, 1114, 1040, 1053, 1205, 1213, 1290, 1792, 1836, 1317, 4031];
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

/// MySQL's own number for the error.
pub fn mysql_number(error: &sqlx::Error) -> Option<u16> {
    error.as_database_error()?.try_downcast_ref().map(MySqlDatabaseError::number)
}

/// Whether `error` says that another row has this value of `column`. On MySQL the unique key must
/// be named after the column.
pub fn is_duplicate(error: &sqlx::Error, column: &str) -> bool {
    error.as_database_error().is_some_and(|error| {
        error.is_unique_violation() && error.message().trim_end_matches('\'').ends_with(column)
    })
}

/// Whether `error` says that a row which the statement needs is not there.
pub fn is_missing_row(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::RowNotFound)
        || error.as_database_error().is_some_and(|error| error.is_foreign_key_violation())
}

pub fn is_deadlock(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.code().as_deref() == Some("40001"))
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        if !is_temporary(&error) {
            return Self::internal(error);
        }
        tracing::warn!(cause = error.to_string(), "the database is unavailable");
        Self::unavailable()
    }
}
