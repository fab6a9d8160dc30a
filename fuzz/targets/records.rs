//! A Gomoku record in any format. One that is read must come back the same from SGF and from PSQ.

#![no_main]

use game_core::gomoku_records::{Format, Record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok((record, _)) = Record::read(text) else { return };
    for format in [Format::Sgf, Format::Psq] {
        let written = record.write(format);
        let (again, found) = Record::read(&written).expect("what we write can be read");
        assert_eq!(
            (found, again.moves(), again.rule()),
            (Some(format), record.moves(), record.rule())
        );
    }
});
