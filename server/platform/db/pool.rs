//! The pools of connections, and transactions.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{Executor, MySqlPool, Sqlite, SqlitePool, Transaction};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::guard::ConnectionGuard;
use super::timeout::with_timeout;

pub(super) const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum Db {
    MySql(MySqlPool),
    /// SQLite has one writer at a time, so writes queue for a single connection.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
        /// Writes first queue here, one at a time, unless they are moves. So a move waits behind
        /// at most one other write, however many there are.
        queue: Option<Arc<Semaphore>>,
    },
}

/// A transaction that may write. Dropping it rolls it back.
pub enum Tx {
    MySql(ConnectionGuard),
    Sqlite(Transaction<'static, Sqlite>, Option<OwnedSemaphorePermit>),
}

impl Db {
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        match self {
            Self::MySql(pool) => {
                let mut guard = ConnectionGuard::acquire(pool).await?;
                with_timeout(guard.connection().execute("BEGIN")).await?;
                Ok(Tx::MySql(guard))
            }
            Self::Sqlite { writer, .. } => {
                let (writer, turn) = (writer.clone(), self.turn_to_write().await?);
                // In its own task, since a `BEGIN` cancelled midway would leave the connection in
                // an open transaction.
                let task = tokio::spawn(async move { writer.begin_with("BEGIN IMMEDIATE").await });
                let begun = async { task.await.unwrap_or(Err(sqlx::Error::WorkerCrashed)) };
                Ok(Tx::Sqlite(with_timeout(begun).await?, turn))
            }
        }
    }

    pub(super) async fn turn_to_write(&self) -> sqlx::Result<Option<OwnedSemaphorePermit>> {
        let Self::Sqlite { queue: Some(queue), .. } = self else {
            return Ok(None);
        };
        let turn = tokio::time::timeout(WAIT_FOR_CONNECTION, queue.clone().acquire_owned()).await;
        turn.map(Result::ok).map_err(|_| sqlx::Error::PoolTimedOut)
    }

    pub async fn close(&self) {
        match self {
            Self::MySql(pool) => pool.close().await,
            Self::Sqlite { readers, writer, .. } => {
                readers.close().await;
                writer.close().await;
            }
        }
    }
}

impl Tx {
    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::MySql(mut guard) => {
                with_timeout(guard.connection().execute("COMMIT")).await?;
                guard.release();
                Ok(())
            }
            Self::Sqlite(tx, _turn) => with_timeout(tx.commit()).await,
        }
    }
}

/// Where a statement runs.
pub enum DbOrTx<'a> {
    Db(&'a Db),
    Tx(&'a mut Tx),
}

impl DbOrTx<'_> {
    /// The same place, for one of several statements.
    pub fn reborrow(&mut self) -> DbOrTx<'_> {
        match self {
            Self::Db(db) => DbOrTx::Db(db),
            Self::Tx(tx) => DbOrTx::Tx(tx),
        }
    }
}

impl<'a> From<&'a Db> for DbOrTx<'a> {
    fn from(db: &'a Db) -> Self {
        Self::Db(db)
    }
}

impl<'a> From<&'a mut Tx> for DbOrTx<'a> {
    fn from(tx: &'a mut Tx) -> Self {
        Self::Tx(tx)
    }
}
