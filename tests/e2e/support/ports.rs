//! Ports for the programs that tests start.

use std::net::TcpListener;
use std::ops::Range;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// The system hands out ports from 32768 up, and could give one of those to another test before
/// the program has started, or while it restarts. The start is random, for two runs at once.
const FIRST_PORTS: Range<u16> = 12_000..18_000;

static NEXT: LazyLock<AtomicU16> = LazyLock::new(|| fastrand::u16(FIRST_PORTS).into());

/// A port of loopback that is free, and that no other test will get.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| NEXT.fetch_add(1, Relaxed)).take(1_000);
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).expect("no port is free")
}

#[test]
fn a_port_that_is_given_to_one_test_goes_to_nobody_else() {
    let given: std::collections::HashSet<u16> = (0..50).map(|_| free_port()).collect();
    assert_eq!(given.len(), 50);
    for _ in 0..2_000 {
        let chosen_by_system = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        assert!(!given.contains(&chosen_by_system.port()), "{chosen_by_system}");
    }
}
