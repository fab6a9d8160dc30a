//! How many threads each kind of work gets.

use tokio::runtime::{Builder, Runtime};

fn all() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Sockets, requests and matches get half the cores. More would mostly wake each other, and crowd
/// out the database.
pub fn runtime() -> std::io::Result<Runtime> {
    match all().div_ceil(2) {
        1 => Builder::new_current_thread().enable_all().build(),
        threads => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }
}

/// The half that requests leave, so that a flood of logins or uploads takes no core from moves.
pub fn for_heavy_work() -> usize {
    (all() / 2).max(1)
}

/// One core is left to the sockets.
pub fn for_bots() -> usize {
    (all() - 1).max(1)
}
