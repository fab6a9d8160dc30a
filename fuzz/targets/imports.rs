//! A file for `ambush import`. Its checksum comes last, so every row is read before a refusal.

#![no_main]

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::LazyLock;

static FILE: LazyLock<File> = LazyLock::new(|| tempfile::tempfile().expect("there is room"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    FILE.write_all_at(input, 0).expect("there is room");
    FILE.set_len(input.len() as u64).expect("the file is ours");
    if let Err(cause) = ambush::parsers::check_export(&FILE) {
        assert!(!cause.is_empty());
    }
});
