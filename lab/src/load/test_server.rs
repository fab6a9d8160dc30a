//! Our server on a new database, which goes when the run ends.

use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection, Row, SqliteConnection};
use tempfile::TempDir;

use crate::Result;
use crate::server::{self, ServerProcess};

/// It lets through the line that says whether commits are flushed, which release 0.1.0 logs from
/// `db`. All of the debug log would add to the processor time that is being measured.
const LOG_FILTER: &str = "info,ambush::platform=debug,ambush::db=debug";

// A command flattens these into its own `Options`, and clap names a group after its type.
#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(long, default_value = "target/release/ambush")]
    server: PathBuf,
    /// A MySQL server on this machine, such as mysql://root@127.0.0.1:3306, to make databases on
    #[arg(long, value_name = "URL")]
    pub mysql: Option<String>,
}

/// A binary and its database. The server can be started on it more than once.
pub struct TestServer {
    binary: PathBuf,
    database: Database,
}

enum Database {
    Sqlite(TempDir),
    MySql { connection: MySqlConnection, url: String, name: String, pid: u32 },
}

impl Database {
    /// Beside the binary, as the temporary folder may be in memory, where a flush is free.
    fn sqlite_beside(binary: &Path) -> Result<Self> {
        let made = TempDir::new_in(binary.parent().unwrap_or(Path::new(".")));
        Ok(Self::Sqlite(made.map_err(|error| format!("{error}; build the server"))?))
    }

    async fn on_mysql(server: &str) -> Result<Self> {
        let mut connection = MySqlConnection::connect(server).await?;
        let pid_file = sqlx::query_scalar("SELECT @@pid_file").fetch_one(&mut connection);
        let pid_file: String = pid_file.await?;
        let pid = std::fs::read_to_string(&pid_file);
        let pid = pid.map_err(|error| format!("{pid_file}: {error}"))?.trim().parse()?;
        let name = format!("ambush_load_{:x}", fastrand::u64(..));
        connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await?;
        Ok(Self::MySql { connection, url: format!("{server}/{name}"), name, pid })
    }

    fn url(&self) -> String {
        match self {
            Self::Sqlite(folder) => format!("sqlite://{}/ambush.db", folder.path().display()),
            Self::MySql { url, .. } => url.clone(),
        }
    }
}

impl TestServer {
    /// On the database that `options` name.
    pub async fn new(options: &Options) -> Result<Self> {
        Self::on(options.mysql.as_deref(), options).await
    }

    /// On the MySQL server at this URL, or else on SQLite.
    pub async fn on(mysql: Option<&str>, options: &Options) -> Result<Self> {
        let database = match mysql {
            Some(url) => Database::on_mysql(url.trim_end_matches('/')).await?,
            None => Database::sqlite_beside(&options.server)?,
        };
        Ok(Self { binary: options.server.clone(), database })
    }

    /// The database stays where it is, so that two binaries are measured on one disk.
    pub fn with_binary(self, binary: &Path) -> Self {
        Self { binary: binary.to_owned(), ..self }
    }

    pub async fn start(&self) -> Result<ServerProcess> {
        self.start_with(&[]).await
    }

    pub async fn start_node(&self, redis_url: &str) -> Result<ServerProcess> {
        self.start_with(&[("REDIS_URL", redis_url)]).await
    }

    /// Each client then counts as the address that it names.
    pub async fn start_with_limits(&self) -> Result<ServerProcess> {
        self.start_with(&[("AMBUSH_RATE_LIMIT", "on"), ("AMBUSH_TRUSTED_PROXIES", "127.0.0.1")])
            .await
    }

    /// It refuses a database that does not flush each commit.
    pub async fn start_with(&self, settings: &[(&str, &str)]) -> Result<ServerProcess> {
        let mut command = server::command(&self.binary, &self.database.url());
        command.envs(settings.iter().copied());
        let server = ServerProcess::start(command, LOG_FILTER).await?;
        if !server.log()?.contains("every commit is flushed") {
            return Err(format!("the database is not durable: {}", server.log()?).into());
        }
        Ok(server)
    }

    /// Stop the server first.
    pub async fn execute(&self, statements: &[String]) -> Result<()> {
        let (url, script) = (self.database.url(), AssertSqlSafe(statements.join(";\n")));
        match &self.database {
            Database::Sqlite(_) => {
                SqliteConnection::connect(&url).await?.execute(script).await?;
            }
            Database::MySql { .. } => {
                MySqlConnection::connect(&url).await?.execute(script).await?;
            }
        }
        Ok(())
    }

    pub fn mysql_pid(&self) -> Option<u32> {
        match self.database {
            Database::Sqlite(_) => None,
            Database::MySql { pid, .. } => Some(pid),
        }
    }

    /// What the MySQL server has counted since it started, over all its databases.
    pub async fn mysql_counter(&mut self, name: &str) -> Result<f64> {
        let Database::MySql { connection, .. } = &mut self.database else {
            return Err("this needs --mysql".into());
        };
        let show = sqlx::raw_sql(AssertSqlSafe(format!("SHOW GLOBAL STATUS LIKE '{name}'")));
        Ok(show.fetch_one(connection).await?.try_get::<String, _>(1)?.parse()?)
    }

    /// All the pages of the packed logs, over the moves in them. Stop the server first.
    pub async fn bytes_stored_per_move(&self) -> Result<f64> {
        // Unfinished matches have few entries there, and counting them errs on the high side.
        const MOVES: &str =
            "SELECT CAST(SUM(moves) AS SIGNED) FROM matches WHERE status = 'finished'";
        let url = self.database.url();
        let (bytes, moves): (i64, i64) = match &self.database {
            Database::Sqlite(_) => {
                let sqlite = &mut SqliteConnection::connect(&url).await?;
                let size = "SELECT SUM(pgsize) FROM dbstat WHERE name LIKE '%match_logs%'";
                let bytes = sqlx::query_scalar(size).fetch_one(&mut *sqlite).await?;
                (bytes, sqlx::query_scalar(MOVES).fetch_one(sqlite).await?)
            }
            Database::MySql { .. } => {
                let mysql = &mut MySqlConnection::connect(&url).await?;
                mysql.execute("ANALYZE TABLE match_logs").await?;
                // The table's own size would count the megabytes that InnoDB reserves ahead.
                let size = "SELECT CAST(SUM(stat_value) * @@innodb_page_size AS SIGNED) \
                            FROM mysql.innodb_index_stats WHERE database_name = DATABASE() \
                            AND table_name = 'match_logs' AND stat_name = 'n_leaf_pages'";
                let bytes = sqlx::query_scalar(size).fetch_one(&mut *mysql).await?;
                (bytes, sqlx::query_scalar(MOVES).fetch_one(mysql).await?)
            }
        };
        Ok(bytes as f64 / moves as f64)
    }

    pub async fn clear(self) -> Result<()> {
        if let Database::MySql { mut connection, name, .. } = self.database {
            connection.execute(AssertSqlSafe(format!("DROP DATABASE {name}"))).await?;
        }
        Ok(())
    }
}
