//! A view from outside, as `ambush engine` takes one. A bot must find a legal action in any that
//! is accepted.

#![no_main]

mod setup;

use game_core::{Effort, Level};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((setup, _, mut lines)) = setup::read(input) else { return };
    let Some(Ok(view)) = lines.next().map(str::parse) else { return };
    for seat in 0..setup.game().info().seats {
        let Ok(sight) = setup.sight(seat, &view) else { continue };
        if sight.turn().is_none_or(|turn| turn == seat) {
            let (legal, choice) = (sight.legal(), sight.choose(Level::Easy, &Effort::new(1)));
            assert!(choice.map_or(legal.is_empty(), |choice| legal.contains(&choice.action)));
        }
    }
});
