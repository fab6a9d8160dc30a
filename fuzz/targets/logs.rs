//! A match's log from outside: as a device uploads it, and as `ambush verify` reads it.

#![no_main]

use ambush::parsers;
use match_core::{Player, UserId};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (public_id, nickname) = ("fox".to_owned(), "Fox".to_owned());
    let owner = Player { id: UserId(1), public_id, nickname, avatar: None };
    assert!(!parsers::offline_log_breaks_server(input, &owner));
    if let Ok(text) = str::from_utf8(input) {
        let (Ok(report) | Err(report)) = parsers::verify_replay(text);
        assert!(!report.is_empty());
    }
});
