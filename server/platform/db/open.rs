//! Connecting and migrating.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::mysql::{MySqlConnectOptions, MySqlPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, SqlitePool};

use super::guard::WAIT_FOR_TEST;
use super::location::Location;
use super::pool::Db;
use super::sql::sql;
use super::timeout::{with_time_limit, with_timeout};

pub(super) static MYSQL_MIGRATIONS: Migrator = sqlx::migrate!("migrations/mysql");
pub(super) static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");

const SHARED_CONNECTIONS: u32 = 13;
/// For the writer, and as many for a node's lease. One is a spare, in case the other is stuck.
const OWN_CONNECTIONS: u32 = 2;
const USUAL_SILENCE: Duration = Duration::from_secs(120);
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(5);
/// A connection that has been idle longer is tested before it is used.
const TRUSTED_FOR: Duration = Duration::from_millis(500);
/// Every move rewrites its match's last page, so a new file gets small ones.
const SQLITE_PAGE_BYTES: u32 = 1024;
/// Each checkpoint copies those last pages once more, however often they were rewritten.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 16_000;
/// Each size of a multi-row `INSERT` is a statement of its own.
const CACHED_STATEMENTS: usize = 256;

/// The number of the last migration that this release has.
pub fn newest_schema() -> i64 {
    SQLITE_MIGRATIONS.iter().map(|step| step.version).max().unwrap_or(0)
}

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
        Db::MySql(pool) => MYSQL_MIGRATIONS.run(pool).await,
        Db::Sqlite { writer, .. } => migrate_sqlite(writer).await,
    };
    migrated.map_err(|error| location.cannot_migrate(&error))?;
    match flushes_every_commit(&db).await {
        Ok(true) => tracing::debug!("every commit is flushed to the disk"),
        Ok(false) => {
            tracing::warn!("a power cut can lose moves; set innodb_flush_log_at_trx_commit=1");
        }
        // The first write will say what is wrong.
        Err(_) => {}
    }
    Ok(db)
}

/// Fails if the database does not answer.
pub async fn ping(db: &Db) -> sqlx::Result<()> {
    sql("SELECT 1").number(db).await.map(drop)
}

/// The same database through connections that nobody else uses. SQLite's are all shared.
pub fn own_connections(db: &Db) -> Db {
    let Db::MySql(pool) = db else {
        return db.clone();
    };
    let connect = pool.connect_options().as_ref().clone();
    Db::MySql(pool.options().clone().max_connections(OWN_CONNECTIONS).connect_lazy_with(connect))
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
    Ok(Db::Sqlite { readers, writer })
}

/// A migration may sort or rewrite a whole table, so it keeps its temporary data in files.
async fn migrate_sqlite(writer: &SqlitePool) -> Result<(), MigrateError> {
    let options = writer.connect_options().as_ref().clone().pragma("temp_store", "FILE");
    let pool = writer.options().clone().connect_lazy_with(options);
    let migrated = SQLITE_MIGRATIONS.run(&pool).await;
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
        Db::MySql(_) => "SELECT @@innodb_flush_log_at_trx_commit = 1",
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

    #[test]
    fn both_databases_have_the_same_migrations() {
        let names = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|step| (step.version, step.description.clone())).collect()
        };
        assert_eq!(names(&MYSQL_MIGRATIONS), names(&SQLITE_MIGRATIONS));
    }

    #[test]
    fn a_mysql_migration_is_one_statement_so_that_it_cannot_half_apply() {
        for step in MYSQL_MIGRATIONS.iter() {
            let code = step.sql.as_str().lines().filter(|line| !line.trim().starts_with("--"));
            let statements: usize = code.map(|line| line.matches(';').count()).sum();
            assert_eq!(statements, 1, "{}", step.description);
        }
    }

    #[tokio::test]
    #[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
    async fn a_dropped_transaction_is_undone_and_its_connection_is_used_again() {
        let database = TestDatabase::create().await;
        let db = open(&database.url().parse().unwrap()).await.unwrap();
        sql("CREATE TABLE notes (id INT)").execute(&db).await.unwrap();
        let own = own_connections(&db);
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
