//! The database: MySQL or SQLite behind one small interface.

mod bulk;
mod errors;
mod failover;
mod guard;
mod location;
mod migrations;
mod names;
mod open;
mod param;
mod pool;
mod sole_server;
mod sql;
#[cfg(test)]
mod test_database;
mod timeout;

pub use self::bulk::{Bulk, Column};
pub use self::errors::{is_deadlock, is_duplicate, is_missing_row, is_temporary};
pub use self::location::Location;
pub use self::migrations::newest_schema;
pub(crate) use self::names::stored_by_name;
pub use self::open::{for_live_matches, for_one_task, open, open_with, ping};
pub use self::param::Param;
pub use self::pool::{Db, DbOrTx, Tx};
pub use self::sole_server::SoleServer;
pub use self::sql::{Sql, sql};
#[cfg(test)]
pub use self::test_database::TestDatabase;
