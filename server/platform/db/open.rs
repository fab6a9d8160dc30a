//! Connecting and migrating.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::MigrateError;
use sqlx::mysql::{MySqlConnectOptions, MySqlPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Database, Executor, MySqlPool, Pool, SqlitePool,
};
use tokio::sync::Semaphore;

use super::guard::WAIT_FOR_TEST;
use super::location::Location;
use super::pool::{Db, WAIT_FOR_CONNECTION};
use super::sql::sql;
use super::timeout::{with_time_limit, with_timeout};
use super::{failover, migrations};

const SHARED_CONNECTIONS: u32 = 13;
/// For the writer, and as many for a node's lease. One is a spare, in case the other is stuck.
const OWN_CONNECTIONS: u32 = 2;
const USUAL_SILENCE: Duration = Duration::from_secs(120);
/// A connection that has been idle longer is tested before it is used.
const TRUSTED_FOR: Duration = Duration::from_millis(500);
/// Every commit writes the journal's last page again, so a new file gets small ones.
const SQLITE_PAGE_BYTES: u32 = 1024;
/// Each checkpoint copies a page once more, however often it was rewritten.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 16_000;
/// A slow reader, such as an export, makes the write-ahead log grow. It then shrinks back to this.
const WAL_BYTES_AT_REST: u32 = 20 << 20;
/// Each size of a multi-row `INSERT` is a statement of its own.
const CACHED_STATEMENTS: usize = 256;

/// Connects, and brings the schema up to date.
pub async fn open(location: &Location) -> Result<Db, String> {
    open_with(location, USUAL_SILENCE).await
}

/// MySQL ends a connection that says nothing for `longest_silence`, and frees its locks.
pub async fn open_with(location: &Location, longest_silence: Duration) -> Result<Db, String> {
    let connected = match location {
        Location::MySql(options) => connect_mysql(options, longest_silence).await,
        Location::Sqlite(file) => connect_sqlite(file).await,
    };
    let db = connected.map_err(|error| location.cannot_open(&error))?;
    let migrated = match &db {
        Db::MySql(pool) => migrate_mysql(pool).await,
        Db::Sqlite { writer, .. } => migrate_sqlite(writer).await,
    };
    migrated.map_err(|error| location.cannot_migrate(&error))?;
    match flushes_every_commit(&db).await {
        Ok(true) => tracing::debug!("every commit is flushed to the disk"),
        Ok(false) => {
            tracing::warn!(
                "a power cut can lose moves; set innodb_flush_log_at_trx_commit=1 and sync_binlog=1"
            );
        }
        // The first write will say what is wrong.
        Err(_) => {}
    }
    Ok(db)
}

/// Fails if the database does not answer, or takes no writes.
pub async fn ping(db: &Db) -> sqlx::Result<()> {
    let question = match db {
        Db::MySql(_) => failover::IS_READ_ONLY,
        Db::Sqlite { .. } => "SELECT 0",
    };
    if sql(question).number(db).await? == 0 {
        return Ok(());
    }
    failover::note_read_only();
    Err(std::io::Error::from(ErrorKind::ReadOnlyFilesystem).into())
}

/// The same database through connections for one task alone. SQLite's writer is always shared,
/// but this task goes ahead of those who wait for it.
pub fn for_one_task(db: &Db) -> Db {
    match own_connections(db, OWN_CONNECTIONS) {
        Db::Sqlite { readers, writer, .. } => Db::Sqlite { readers, writer, queue: None },
        mysql => mysql,
    }
}

/// The same database through the connections that live matches read with, so that no amount of
/// other requests can keep them waiting.
pub fn for_live_matches(db: &Db) -> Db {
    own_connections(db, if matches!(db, Db::MySql(_)) { 8 } else { 4 })
}

fn own_connections(db: &Db, count: u32) -> Db {
    fn twin<D: Database>(pool: &Pool<D>, count: u32) -> Pool<D> {
        let connect = pool.connect_options().as_ref().clone();
        pool.options().clone().max_connections(count).connect_lazy_with(connect)
    }
    match db {
        Db::MySql(pool) => Db::MySql(twin(pool, count)),
        Db::Sqlite { readers, writer, queue } => Db::Sqlite {
            readers: twin(readers, count),
            writer: writer.clone(),
            queue: queue.clone(),
        },
    }
}

async fn connect_mysql(
    options: &MySqlConnectOptions,
    longest_silence: Duration,
) -> sqlx::Result<Db> {
    let options = options.clone().statement_cache_capacity(CACHED_STATEMENTS);
    // A pool would retry a refused connection, and then report only that it had timed out.
    with_timeout(options.connect()).await?.close().await?;
    let pool = MySqlPoolOptions::new()
        .max_connections(SHARED_CONNECTIONS)
        .acquire_timeout(WAIT_FOR_CONNECTION)
        .idle_timeout(longest_silence * 3 / 8)
        // The pool tests a connection as it comes back, so a busy one has just been tested.
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if failover::may_lead_to_old_primary(about.age) {
                    return Ok(false);
                }
                if about.idle_for > TRUSTED_FOR {
                    with_time_limit(WAIT_FOR_TEST, connection.ping()).await?;
                }
                Ok(true)
            })
        })
        .after_connect(move |connection, _| {
            // Without gap locks, unrelated writes do not deadlock. The timeouts bound how long a
            // connection that died inside a transaction can hold a match up.
            let seconds = longest_silence.as_secs();
            let settings = format!(
                "SET SESSION transaction_isolation = 'READ-COMMITTED', \
                 innodb_lock_wait_timeout = 3, wait_timeout = {seconds}, \
                 net_read_timeout = {seconds}, net_write_timeout = {seconds}"
            );
            Box::pin(async move { connection.execute(AssertSqlSafe(settings)).await.map(drop) })
        })
        .connect_with(options)
        .await?;
    Ok(Db::MySql(pool))
}

async fn connect_sqlite(file: &Path) -> sqlx::Result<Db> {
    let options = prepare_sqlite(file)?;
    let pool = |connections| {
        SqlitePoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(WAIT_FOR_CONNECTION)
            .test_before_acquire(false)
    };
    // An `INSERT` of many rows keeps a copy of each page that it changes, in case it fails. Past
    // 64 KiB those would go to a temporary file.
    let writer = pool(1).connect_with(options.clone().pragma("temp_store", "MEMORY")).await?;
    let readers = pool(4).connect_with(options.pragma("query_only", "ON")).await?;
    Ok(Db::Sqlite { readers, writer, queue: Some(Semaphore::new(1).into()) })
}

/// Its connection is closed afterwards, so that it can keep no lock.
async fn migrate_mysql(pool: &MySqlPool) -> Result<(), MigrateError> {
    let mut connection = pool.acquire().await?.detach();
    let migrated = migrations::run_on_mysql(&mut connection, migrations::newest_schema()).await;
    let _ = connection.close().await;
    migrated
}

/// A migration may sort or rewrite a whole table, so it keeps its temporary data in files.
async fn migrate_sqlite(writer: &SqlitePool) -> Result<(), MigrateError> {
    let options = writer.connect_options().as_ref().clone().pragma("temp_store", "FILE");
    let pool = writer.options().clone().connect_lazy_with(options);
    let migrated = migrations::SQLITE.run(&pool).await;
    pool.close().await;
    migrated
}

/// Creates the file if need be, and says how to open it.
pub(super) fn prepare_sqlite(file: &Path) -> std::io::Result<SqliteConnectOptions> {
    create_private_file(file)?;
    Ok(SqliteConnectOptions::new()
        .filename(file)
        .page_size(SQLITE_PAGE_BYTES)
        .pragma("wal_autocheckpoint", PAGES_BETWEEN_CHECKPOINTS.to_string())
        .pragma("journal_size_limit", WAL_BYTES_AT_REST.to_string())
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .statement_cache_capacity(CACHED_STATEMENTS))
}

/// The database holds the signing key and the seeds, so only its owner may look.
fn create_private_file(file: &Path) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Whether a commit is on the disk before it is answered.
async fn flushes_every_commit(db: &Db) -> sqlx::Result<bool> {
    let question = match db {
        Db::MySql(_) => {
            // With a binary log, recovery rolls back whatever that log has lost.
            "SELECT @@innodb_flush_log_at_trx_commit = 1 AND (@@sync_binlog = 1 OR NOT @@log_bin)"
        }
        Db::Sqlite { .. } => {
            "SELECT synchronous = 2 AND journal_mode = 'wal' \
             FROM pragma_synchronous, pragma_journal_mode"
        }
    };
    Ok(sql(question).number(&mut db.begin().await?).await? == 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::db::test_database::TestDatabase;

    #[tokio::test]
    async fn commits_reach_the_disk_before_they_are_answered() {
        let database = TestDatabase::create().await;
        let db = open(&database.url().parse().unwrap()).await.unwrap();
        assert!(flushes_every_commit(&db).await.unwrap());
    }

    #[tokio::test]
    async fn on_sqlite_a_move_goes_ahead_of_the_writes_that_wait() {
        let database = TestDatabase::Sqlite(tempfile::TempDir::new().unwrap());
        let db = open(&database.url().parse().unwrap()).await.unwrap();
        sql("CREATE TABLE notes (writer TEXT)").execute(&db).await.unwrap();
        let (for_moves, under_way) = (for_one_task(&db), db.begin().await.unwrap());
        let note = async |db, writer: &str| {
            sql("INSERT INTO notes VALUES (?)").bind(writer).execute(db).await.unwrap();
        };
        let finish = async { under_way.commit().await.unwrap() };
        tokio::join!(biased; note(&db, "a"), note(&db, "b"), note(&for_moves, "move"), finish);
        let order = sql("SELECT writer FROM notes ORDER BY rowid").column::<String>(&db);
        assert_eq!(order.await.unwrap(), ["move", "a", "b"]);
    }

    #[tokio::test]
    #[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
    async fn a_dropped_transaction_is_undone_and_its_connection_is_used_again() {
        let database = TestDatabase::create().await;
        let db = open(&database.url().parse().unwrap()).await.unwrap();
        sql("CREATE TABLE notes (id INT)").execute(&db).await.unwrap();
        let own = for_one_task(&db);
        let _spare = own.begin().await.unwrap();

        let mut tx = own.begin().await.unwrap();
        let connection_id = || sql("SELECT CAST(CONNECTION_ID() AS SIGNED)");
        let used = connection_id().number(&mut tx).await.unwrap();
        sql("INSERT INTO notes VALUES (1)").execute(&mut tx).await.unwrap();
        drop(tx);

        sql("INSERT INTO notes VALUES (2)").execute(&own).await.unwrap();
        assert_eq!(sql("SELECT id FROM notes").column::<i64>(&db).await.unwrap(), [2]);
        assert_eq!(connection_id().number(&own).await.unwrap(), used);
    }
}
