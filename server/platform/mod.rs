//! What any server needs: the database, Redis, mail, Web Push, limits, the listener, the bot pool,
//! tokens and password hashes. It knows nothing of users or matches.

pub mod bots;
pub mod cluster;
pub mod db;
pub mod http;
pub mod limits;
pub mod mail;
pub mod monitoring;
pub mod passwords;
pub mod push;
pub mod redis;
pub mod secret_token;
pub mod secrets;
pub mod shutdown;
pub mod sign_in_codes;
pub mod tokens;
pub mod work_pool;
