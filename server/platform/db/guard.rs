//! A connection to MySQL that is out of its pool.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Executor, MySql, MySqlConnection, MySqlPool};

use super::timeout::with_time_limit;

/// After a failover, or behind a firewall, a connection may stay open and never answer.
pub const WAIT_FOR_TEST: Duration = Duration::from_secs(2);

/// Unless it is [released](ConnectionGuard::release), it is rolled back when dropped, or else closed.
/// The pool would wait for a silent one without end, and keep its place for it.
pub struct ConnectionGuard(Option<PoolConnection<MySql>>);

impl ConnectionGuard {
    pub async fn acquire(pool: &MySqlPool) -> sqlx::Result<Self> {
        Ok(Self(Some(pool.acquire().await?)))
    }

    pub fn connection(&mut self) -> &mut MySqlConnection {
        self.0.as_mut().expect("it is only taken at the end")
    }

    /// For a connection that has just answered, and is in no transaction.
    pub fn release(mut self) {
        self.0 = None;
    }
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        if let Some(mut connection) = self.0.take() {
            tokio::spawn(async move {
                if with_time_limit(WAIT_FOR_TEST, connection.execute("ROLLBACK")).await.is_err() {
                    drop(connection.detach());
                }
            });
        }
    }
}
