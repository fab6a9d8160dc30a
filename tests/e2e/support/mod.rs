//! A server to start, clients to use it with, and ways to play.

mod cards;
mod client;
mod clubs;
mod cluster;
mod crowd;
mod database;
mod friends;
mod ledger;
mod logs;
mod mail;
mod mysqld;
mod play;
mod ports;
mod proxy;
mod push_service;
mod queue;
mod redis;
mod resender;
mod server;
mod socket;
mod tournament;
mod trio;
mod values;

use std::time::{Duration, Instant};

pub use serde_json::{Value, json};

pub use self::cards::{FIRST_DECK, Owned, fantasy_kill, ids_of, is_starter};
pub use self::client::{Answer, Client, PASSWORD, PIN, all_pages, insist};
pub use self::clubs::Class;
pub use self::cluster::Cluster;
pub use self::crowd::{Crowd, Site};
pub use self::database::TestDatabase;
pub use self::logs::count_of;
pub use self::mail::MailServer;
pub use self::mysqld::Mysqld;
pub use self::play::{GAME, Pair, choose, deal, flip_of, offline_gomoku, random_setup};
pub use self::ports::free_port;
pub use self::proxy::Proxy;
pub use self::push_service::PushService;
pub use self::queue::meet;
pub use self::redis::Redis;
pub use self::resender::Resender;
pub use self::server::{Server, command, complaint, run_to_end};
pub use self::socket::Socket;
pub use self::tournament::Tournament;
pub use self::trio::Trio;
pub use self::values::{assert_has, field_of_each, list, seat, text, with};

/// How long anything may take before a test fails. A passing test never waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A time zone in which no day begins while a test runs.
pub fn zone_at_noon() -> String {
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    format!("{:+03}:00", 12 - hour)
}

pub async fn sleep_ms(ms: u64) {
    tokio::time::sleep(Duration::from_millis(ms)).await;
}

/// Tries `attempt` until it gives something.
pub async fn eventually<T>(what: &str, attempt: impl AsyncFnMut() -> Option<T>) -> T {
    within(PATIENCE, what, attempt).await
}

pub async fn within<T>(
    limit: Duration,
    what: &str,
    mut attempt: impl AsyncFnMut() -> Option<T>,
) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = attempt().await {
            return value;
        }
        assert!(started.elapsed() < limit, "gave up waiting until {what}");
        sleep_ms(20).await;
    }
}
