//! Looking into a test's database, and tampering with it, behind the server's back.

#[path = "../../../server/platform/db/test_database.rs"]
mod test_database;

use std::any::Any;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection, SqliteConnection};

pub use self::test_database::TestDatabase;
use super::eventually;

/// The MySQL databases that tests take turns with. One that only this list holds is free.
static REUSABLE: Mutex<Vec<Arc<TestDatabase>>> = Mutex::new(Vec::new());

macro_rules! on_either {
    ($database:expr, |$connection:ident| $work:expr) => {
        if $database.is_mysql() {
            let $connection = &mut MySqlConnection::connect(&$database.url()).await.unwrap();
            $work.await.unwrap()
        } else {
            let $connection = &mut SqliteConnection::connect(&$database.url()).await.unwrap();
            $work.await.unwrap()
        }
    };
}

impl TestDatabase {
    /// A database without rows, which may have its tables already. MySQL takes longer to make them
    /// than most tests take to run. Reuse must be asked for, as nothing drops the last few.
    pub async fn without_rows() -> Arc<Self> {
        let free = REUSABLE.lock().iter().find(|kept| Arc::strong_count(kept) == 1).cloned();
        if let Some(database) = free {
            database.empty().await;
            return database;
        }
        let database = Arc::new(Self::create().await);
        if database.is_mysql() && std::env::var_os("AMBUSH_TEST_REUSE").is_some() {
            REUSABLE.lock().push(database.clone());
        }
        database
    }

    async fn empty(&self) {
        // MySQL may still be committing something for the last test's server.
        let others =
            "information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()";
        let is_unused = async || (self.count(others).await == 0).then_some(());
        eventually("the last test's connections have closed", is_unused).await;

        let mut mysql = MySqlConnection::connect(&self.url()).await.unwrap();
        let settings = "SET foreign_key_checks = 0, information_schema_stats_expiry = 0";
        mysql.execute(settings).await.unwrap();
        let tables = "SELECT CAST(table_name AS CHAR), COALESCE(auto_increment, 1) > 1 \
                      FROM information_schema.tables \
                      WHERE table_schema = DATABASE() AND table_name <> '_sqlx_migrations'";
        let tables: Vec<(String, bool)> =
            sqlx::query_as(tables).fetch_all(&mut mysql).await.unwrap();
        let mut script = String::new();
        for (table, has_given_ids) in tables {
            script += &format!("DELETE FROM `{table}`;");
            if has_given_ids {
                script += &format!("ALTER TABLE `{table}` AUTO_INCREMENT = 1;");
            }
        }
        // The last test's server may have failed before it made a table.
        if !script.is_empty() {
            mysql.execute(AssertSqlSafe(script)).await.unwrap();
        }
    }

    pub fn is_mysql(&self) -> bool {
        matches!(self, Self::MySql { .. })
    }

    /// After anything but a change to the server's own rows, no other test gets this database.
    pub async fn execute(&self, statement: &str) {
        let is_about_rows = |part: &str| {
            ["INSERT", "UPDATE", "DELETE"].iter().any(|verb| part.trim().starts_with(verb))
        };
        if !statement.split(';').all(is_about_rows) || statement.contains("_sqlx_migrations") {
            REUSABLE.lock().retain(|kept| !std::ptr::eq(&**kept, self));
        }
        on_either!(self, |connection| async {
            connection.execute(AssertSqlSafe(statement)).await.map(drop)
        })
    }

    pub async fn number(&self, query: &str) -> i64 {
        on_either!(self, |connection| sqlx::query_scalar(AssertSqlSafe(query))
            .fetch_one(connection))
    }

    pub async fn texts(&self, query: &str) -> Vec<String> {
        on_either!(self, |connection| sqlx::query_scalar(AssertSqlSafe(query))
            .fetch_all(connection))
    }

    /// `COUNT(*)` of `rows`, which is a table and perhaps a condition.
    pub async fn count(&self, rows: &str) -> i64 {
        self.number(&format!("SELECT COUNT(*) FROM {rows}")).await
    }

    /// A new site reads the time off its newest session until its first clean-up, which may come
    /// after the first requests. Sessions that were aged before then would look like a clock's jump.
    pub async fn wait_for_trusted_time(&self) {
        let is_noted = async || (self.count("gauges WHERE name = 'time'").await == 1).then_some(());
        eventually("the server has noted the time", is_noted).await;
    }

    pub async fn row_of(&self, match_id: &str) -> i64 {
        self.number(&format!("SELECT id FROM matches WHERE public_id = '{match_id}'")).await
    }

    pub async fn seed_of(&self, match_id: &str) -> [u8; 32] {
        let query = format!("SELECT HEX(seed) FROM matches WHERE public_id = '{match_id}'");
        hex::decode(&self.texts(&query).await[0]).unwrap().try_into().unwrap()
    }

    /// Makes the database refuse the new rows of `table` for which `condition` holds.
    pub async fn refuse_rows(&self, table: &str, condition: &str) {
        let body = if self.is_mysql() {
            format!("IF {condition} THEN SIGNAL SQLSTATE '45000'; END IF")
        } else {
            format!("WHEN {condition} BEGIN SELECT RAISE(ABORT, 'bad row'); END")
        };
        self.execute(&format!(
            "CREATE TRIGGER bad_row BEFORE INSERT ON {table} FOR EACH ROW {body}"
        ))
        .await;
    }

    /// From now on, a fold that has written a new log takes a while longer before it commits.
    pub async fn slow_folds_down(&self) {
        let wait = if self.is_mysql() {
            "DO SLEEP(2)"
        } else {
            "BEGIN SELECT COUNT(*) FROM _sqlx_migrations a, _sqlx_migrations b, _sqlx_migrations c, \
             _sqlx_migrations d, _sqlx_migrations e, _sqlx_migrations f; END"
        };
        let trigger = "CREATE TRIGGER slow_fold AFTER INSERT ON match_logs FOR EACH ROW";
        self.execute(&format!("{trigger} {wait}")).await;
    }

    /// Whether a transaction is held up by [`TestDatabase::slow_folds_down`].
    pub async fn is_folding(&self) -> bool {
        if self.is_mysql() {
            let asleep =
                "information_schema.processlist WHERE db = DATABASE() AND state = 'User sleep'";
            return self.count(asleep).await > 0;
        }
        let mut connection = SqliteConnection::connect(&self.url()).await.unwrap();
        connection.execute("PRAGMA busy_timeout = 1000; BEGIN IMMEDIATE; ROLLBACK").await.is_err()
    }

    /// No move can be stored until the answer is dropped.
    pub async fn hold_up_moves(&self) -> Box<dyn Any> {
        if self.is_mysql() {
            let mut connection = MySqlConnection::connect(&self.url()).await.unwrap();
            connection.execute("LOCK TABLES journal_rows READ").await.unwrap();
            return Box::new(connection);
        }
        let mut connection = SqliteConnection::connect(&self.url()).await.unwrap();
        connection.execute("BEGIN IMMEDIATE").await.unwrap();
        Box::new(connection)
    }

    /// Has MySQL break off the read of a match's log that `request` leads to.
    pub async fn interrupt_log_read<T>(&self, request: impl Future<Output = T>) -> T {
        let mut holder = MySqlConnection::connect(&self.url()).await.unwrap();
        holder.execute("LOCK TABLES match_logs WRITE").await.unwrap();
        let readers = "SELECT CAST(id AS CHAR) FROM information_schema.processlist \
                       WHERE db = DATABASE() AND state LIKE 'Waiting for table%' \
                       AND info LIKE 'SELECT%match_logs%'";
        let interrupt = async {
            let reader = eventually("the read waits", async || self.texts(readers).await.pop());
            self.execute(&format!("KILL QUERY {}", reader.await)).await;
        };
        tokio::join!(request, interrupt).0
    }

    pub async fn stop_refusing_rows(&self) {
        self.execute("DROP TRIGGER bad_row").await;
    }
}
