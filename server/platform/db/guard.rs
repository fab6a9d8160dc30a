//! A connection to MySQL that is out of its pool.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Executor, MySql, MySqlConnection, MySqlPool};

use super::within;

/// After a failover, or behind a firewall, a connection may stay open and never answer.
pub const WAIT_FOR_TEST: Duration = Duration::from_secs(2);

/// Unless it is [given back](Lent::give_back), it is rolled back when dropped, or else closed.
/// The pool would wait for a silent one without end, and keep its place for it.
pub struct Lent(Option<PoolConnection<MySql>>);

impl Lent {
    pub async fn from(pool: &MySqlPool) -> sqlx::Result<Self> {
        Ok(Self(Some(pool.acquire().await?)))
    }

    pub fn connection(&mut self) -> &mut MySqlConnection {
        self.0.as_mut().expect("it is only taken at the end")
    }

    /// For a connection that has just answered, and is in no transaction.
    pub fn give_back(mut self) {
        self.0 = None;
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        if let Some(mut connection) = self.0.take() {
            tokio::spawn(async move {
                if within(WAIT_FOR_TEST, connection.execute("ROLLBACK")).await.is_err() {
                    drop(connection.detach());
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::db::{open, own_connections, sql};
    use crate::test_database::TestDatabase;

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
