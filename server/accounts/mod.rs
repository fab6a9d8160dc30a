//! Users, passwords, sessions and tokens.

mod activity;
mod caller;
mod fields;
mod guest_names;
mod passwords;
mod routes;
mod sessions;
mod tokens;
pub mod users;

pub use self::activity::Activity;
pub use self::caller::{Admin, Caller};
pub use self::fields::{Nickname, Password, check_length};
pub use self::passwords::Passwords;
pub use self::routes::routes;
pub use self::sessions::delete_expired as delete_expired_sessions;
pub use self::tokens::AccessTokens;
pub use self::users::{User, UserId};
