//! A server without Redis keeps matches in memory as if no other existed, so no other may run on its
//! database. The lock is one that goes with the process, so a restart after a crash waits for nothing.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::mysql::MySqlConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, MySqlConnection};
use tokio::time::{Instant, sleep};

use super::failover;
use super::guard::WAIT_FOR_TEST;
use super::location::Location;
use super::open::prepare_sqlite;
use super::timeout::{with_time_limit, with_timeout};

/// The system needs a moment to notice that the server before this one has gone.
const WAIT_FOR_PREDECESSOR: Duration = Duration::from_secs(2);
const TRY_EVERY: Duration = Duration::from_millis(50);
const RENEW_EVERY: Duration = Duration::from_secs(1);
/// MySQL frees the lock of a machine that has lost power once it has been silent this long.
const LONGEST_SILENCE: &str = "SET SESSION wait_timeout = 10";
/// MySQL's locks are for the whole server, and their names have at most 64 characters.
const LOCK: &str = "CONCAT('ambush-', LEFT(SHA2(DATABASE(), 256), 40))";

pub enum SoleServer {
    Sqlite { _locked: File },
    MySql(Box<MySqlLock>),
}

impl SoleServer {
    /// Fails if another server has the database.
    pub async fn claim(location: &Location) -> Result<Self, String> {
        let give_up_at = Instant::now() + WAIT_FOR_PREDECESSOR;
        while Instant::now() < give_up_at {
            let claimed = match location {
                Location::Sqlite(file) => lock_beside(file).map_err(sqlx::Error::from),
                Location::MySql(options) => MySqlLock::take(options).await,
            };
            match claimed.map_err(|error| location.cannot_open(&error))? {
                Some(claim) => return Ok(claim),
                None => sleep(TRY_EVERY).await,
            }
        }
        Err(location.in_use())
    }

    /// For one of several nodes, which share the database with each other but with no sole server.
    pub async fn check_absent(location: &Location) -> Result<(), String> {
        let Location::MySql(options) = location else {
            return Ok(());
        };
        let is_free = async {
            let mut connection = options.connect().await?;
            let give_up_at = Instant::now() + WAIT_FOR_PREDECESSOR;
            while holder(&mut connection).await?.is_some() {
                if Instant::now() > give_up_at {
                    return Ok(false);
                }
                sleep(TRY_EVERY).await;
            }
            connection.close().await.map(|()| true)
        };
        let is_free = with_timeout(is_free).await.map_err(|error| location.cannot_open(&error))?;
        if is_free { Ok(()) } else { Err(location.in_use()) }
    }

    /// Keeps the claim, and returns only if another server has taken it during an outage.
    pub async fn until_lost(&mut self) {
        match self {
            Self::Sqlite { .. } => std::future::pending().await,
            Self::MySql(lock) => lock.until_lost().await,
        }
    }
}

/// The database's own file is left to SQLite's locks, which closing another handle would undo.
fn lock_beside(database: &Path) -> std::io::Result<Option<SoleServer>> {
    prepare_sqlite(database)?;
    let file = File::create(database.canonicalize()?.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(SoleServer::Sqlite { _locked: file })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

pub struct MySqlLock {
    options: MySqlConnectOptions,
    connection: Option<MySqlConnection>,
    /// Those of ours that may hold the lock, since MySQL is slow to notice a broken one.
    own_connection_ids: Vec<i64>,
}

impl MySqlLock {
    async fn take(options: &MySqlConnectOptions) -> sqlx::Result<Option<SoleServer>> {
        let mut lock =
            Self { options: options.clone(), connection: None, own_connection_ids: Vec::new() };
        let is_ours = with_timeout(lock.renew()).await?;
        Ok(is_ours.then(|| SoleServer::MySql(lock.into())))
    }

    async fn until_lost(&mut self) {
        loop {
            sleep(RENEW_EVERY).await;
            // During an outage no other server can write either.
            if let Ok(false) = with_time_limit(WAIT_FOR_TEST, self.renew()).await {
                return;
            }
        }
    }

    /// False if another server has the lock. A connection that fails or times out is dropped.
    async fn renew(&mut self) -> sqlx::Result<bool> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let take_if_free = format!("DO IF(IS_FREE_LOCK({LOCK}), GET_LOCK({LOCK}, 0), 0)");
        connection.execute(AssertSqlSafe(take_if_free)).await?;
        let holder = holder(&mut connection).await?;
        // After a failover the lock must be taken on the new primary.
        let read_only = sqlx::query_scalar(failover::IS_READ_ONLY);
        let is_read_only: i64 = read_only.fetch_one(&mut connection).await?;
        self.connection = (is_read_only == 0).then_some(connection);
        if let Some(current) = holder.filter(|id| self.own_connection_ids.last() == Some(id)) {
            self.own_connection_ids = vec![current];
        }
        Ok(holder.is_none_or(|id| self.own_connection_ids.contains(&id)))
    }

    async fn connect(&mut self) -> sqlx::Result<MySqlConnection> {
        let mut connection = self.options.connect().await?;
        connection.execute(LONGEST_SILENCE).await?;
        let id = sqlx::query_scalar("SELECT CAST(CONNECTION_ID() AS SIGNED)");
        self.own_connection_ids.push(id.fetch_one(&mut connection).await?);
        Ok(connection)
    }
}

/// The id of the connection that has the lock.
async fn holder(connection: &mut MySqlConnection) -> sqlx::Result<Option<i64>> {
    let question = AssertSqlSafe(format!("SELECT CAST(IS_USED_LOCK({LOCK}) AS SIGNED)"));
    sqlx::query_scalar(question).fetch_one(connection).await
}
