//! The migrations. MySQL cannot change its schema inside a transaction, so a step there may be left
//! marked as unfinished. Each is one statement, and so has been applied either whole or not at all.

use sqlx::migrate::{Migrate, MigrateError, Migrator};
use sqlx::{Executor, MySqlConnection};

use super::errors::mysql_number;

static MYSQL: Migrator = sqlx::migrate!("migrations/mysql");
pub static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");

/// Where sqlx notes the migrations that have run.
pub const TABLE: &str = "_sqlx_migrations";
/// The table, the column or the key is there already.
const DONE_ALREADY: [u16; 3] = [1050, 1060, 1061];

/// The number of the last migration that this release has.
pub fn newest_schema() -> i64 {
    SQLITE.iter().map(|step| step.version).max().unwrap_or(0)
}

/// Runs the migrations up to and including `schema`. After a failure, close the connection.
pub async fn run_on_mysql(mysql: &mut MySqlConnection, schema: i64) -> Result<(), MigrateError> {
    // MySQL carries on with the statement of a server that was killed, and holds this lock till then.
    mysql.lock().await?;
    mysql.ensure_migrations_table(TABLE).await?;
    if let Some(version) = mysql.dirty_version(TABLE).await? {
        finish(mysql, version).await?;
    }
    let migrated = MYSQL.run_to(schema, &mut *mysql).await;
    if let Err(MigrateError::ExecuteMigration(sqlx::Error::Database(_), _)) = &migrated {
        // MySQL refused the step. If it stayed marked, the next start could take another program's
        // table of the same name for our own.
        mysql.execute("DELETE FROM _sqlx_migrations WHERE NOT success").await?;
    }
    migrated?;
    mysql.unlock().await
}

async fn finish(mysql: &mut MySqlConnection, version: i64) -> Result<(), MigrateError> {
    let step = MYSQL.iter().find(|step| step.version == version);
    let step = step.ok_or(MigrateError::VersionMissing(version))?;
    tracing::warn!(version, "finishing a migration that was interrupted");
    if let Err(error) = mysql.execute(step.sql.clone()).await
        && !mysql_number(&error).is_some_and(|number| DONE_ALREADY.contains(&number))
    {
        return Err(MigrateError::ExecuteMigration(error, version));
    }
    let mark = sqlx::query("UPDATE _sqlx_migrations SET success = TRUE WHERE version = ?");
    Ok(mark.bind(version).execute(mysql).await.map(drop)?)
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, Row};

    use super::*;
    use crate::platform::db::test_database::TestDatabase;

    #[test]
    fn both_databases_have_the_same_migrations() {
        let names = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|step| (step.version, step.description.clone())).collect()
        };
        assert_eq!(names(&MYSQL), names(&SQLITE));
    }

    #[test]
    fn a_mysql_migration_is_one_statement_so_that_it_cannot_half_apply() {
        for step in MYSQL.iter() {
            let code = step.sql.as_str().lines().filter(|line| !line.trim().starts_with("--"));
            let statements: usize = code.map(|line| line.matches(';').count()).sum();
            assert_eq!(statements, 1, "{}", step.description);
        }
    }

    async fn connect(database: &TestDatabase) -> MySqlConnection {
        MySqlConnection::connect(&database.url()).await.unwrap()
    }

    async fn schema_of(mysql: &mut MySqlConnection) -> Vec<String> {
        let mut definitions = Vec::new();
        for table in mysql.fetch_all("SHOW TABLES").await.unwrap() {
            let show = format!("SHOW CREATE TABLE {}", table.get_unchecked::<String, _>(0));
            let row = mysql.fetch_one(sqlx::AssertSqlSafe(show)).await.unwrap();
            definitions.push(row.get_unchecked(1));
        }
        definitions
    }

    /// The two states that a kill can leave: the step is marked, and its statement has run or has not.
    #[tokio::test]
    #[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
    async fn an_interruption_at_any_step_is_made_good() {
        let undisturbed = TestDatabase::create().await;
        let mut expected = connect(&undisturbed).await;
        run_on_mysql(&mut expected, newest_schema()).await.unwrap();
        for has_run in [false, true] {
            let database = TestDatabase::create().await;
            let mut mysql = connect(&database).await;
            mysql.ensure_migrations_table(TABLE).await.unwrap();
            for step in MYSQL.iter() {
                sqlx::query("INSERT INTO _sqlx_migrations VALUES (?, '', NOW(), FALSE, ?, -1)")
                    .bind(step.version)
                    .bind(&*step.checksum)
                    .execute(&mut mysql)
                    .await
                    .unwrap();
                if has_run {
                    mysql.execute(step.sql.clone()).await.unwrap();
                }
                run_on_mysql(&mut mysql, step.version).await.unwrap();
            }
            assert_eq!(schema_of(&mut mysql).await, schema_of(&mut expected).await);
        }
    }

    #[tokio::test]
    #[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
    async fn another_programs_table_is_never_taken_for_ours() {
        let database = TestDatabase::create().await;
        connect(&database).await.execute("CREATE TABLE users (name TEXT)").await.unwrap();
        for _ in 0..2 {
            let refused = run_on_mysql(&mut connect(&database).await, 1).await;
            assert!(matches!(refused, Err(MigrateError::ExecuteMigration(_, 1))));
        }
    }
}
