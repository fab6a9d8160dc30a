//! The view and the legal actions are most of a snapshot, so a game writes them its own quick way.

use std::cell::RefCell;

use game_core::Json;
use serde_json::value::RawValue;

thread_local! {
    /// Kept between calls, so that the result is allocated once and at its exact size.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// `write` must be `Table::write_view` or `Sight::write_legal`.
#[expect(unsafe_code, reason = "parsing the text again would cost 9% more processor time a move")]
pub(crate) fn written_by(write: impl FnOnce(&mut Vec<u8>)) -> Json {
    let json = BUFFER.with_borrow_mut(|buffer| {
        buffer.clear();
        write(buffer);
        str::from_utf8(buffer).expect("JSON is UTF-8").to_owned()
    });
    // SAFETY: a game writes exactly what `serde_json` would, which is one value with no space around
    // it. The suite that every game passes compares the two, and a debug build checks it here too.
    unsafe { RawValue::from_string_unchecked(json) }
}
