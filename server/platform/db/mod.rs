//! The database: MySQL or SQLite behind one small interface.

mod bulk;
mod errors;
mod guard;
mod location;
mod open;
mod param;
mod pool;
mod sql;
#[cfg(test)]
mod test_database;
mod timeout;

pub use self::bulk::{Bulk, Column};
pub use self::errors::{is_deadlock, is_duplicate, is_temporary};
pub use self::location::Location;
pub use self::open::{newest_schema, open, open_with, own_connections, ping};
pub use self::param::Param;
pub use self::pool::{Db, DbOrTx, Tx};
pub use self::sql::{Sql, sql};
#[cfg(test)]
pub use self::test_database::TestDatabase;
