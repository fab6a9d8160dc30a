//! How many threads each kind of work gets.

fn all() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Sockets, requests and matches. More would mostly wake each other, and crowd out the database.
pub fn for_requests() -> usize {
    all().div_ceil(2)
}

/// The half that requests leave, so that a flood of logins cannot slow a move.
pub fn for_passwords() -> usize {
    (all() / 2).max(1)
}

/// One core is left to the sockets.
pub fn for_bots() -> usize {
    (all() - 1).max(1)
}
