//! A fresh database for one test: on the MySQL server at `AMBUSH_TEST_MYSQL_URL` if that is set,
//! and otherwise a SQLite file. The end-to-end tests include this file too.

use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection};
use tempfile::TempDir;

pub enum TestDatabase {
    MySql { server: String, name: String },
    Sqlite(TempDir),
}

impl TestDatabase {
    pub async fn create() -> Self {
        let server = std::env::var("AMBUSH_TEST_MYSQL_URL").unwrap_or_default();
        if server.is_empty() {
            return Self::Sqlite(TempDir::new().unwrap());
        }
        Self::on_mysql(&server).await
    }

    pub async fn on_mysql(server: &str) -> Self {
        let server = server.trim_end_matches('/').to_owned();
        let name = format!("ambush_test_{:x}", getrandom::u64().unwrap());
        // A careless default, so that a table which does not declare its own fails the tests.
        run(&server, format!("CREATE DATABASE {name} CHARACTER SET latin1")).await.unwrap();
        Self::MySql { server, name }
    }

    pub fn url(&self) -> String {
        match self {
            Self::MySql { server, name } => format!("{server}/{name}"),
            Self::Sqlite(folder) => format!("sqlite://{}/ambush.db", folder.path().display()),
        }
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let Self::MySql { server, name } = self else {
            return;
        };
        // The test's own runtime cannot be waited on from here, and may still hold a lock.
        let statement = format!("SET lock_wait_timeout = 5; DROP DATABASE {name}");
        let drop_it = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(run(server, statement))
        };
        let _ = std::thread::scope(|scope| scope.spawn(drop_it).join());
    }
}

async fn run(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = MySqlConnection::connect(server).await?;
    connection.execute(AssertSqlSafe(statement)).await?;
    connection.close().await
}
