//! An action on each line. It must be played as a legal one, or change nothing.

#![no_main]

mod setup;

use game_core::Viewer;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((setup, seed, lines)) = setup::read(input) else { return };
    let mut table = setup.deal(&seed, &[]).expect("nothing is brought");
    for line in lines {
        let Some(seat) = table.turn() else { return };
        let (legal, before) = (table.sight(seat).legal(), table.view(Viewer::Revealed));
        // A line of one letter picks a legal action, so that late positions are reached too.
        let action = match line.as_bytes() {
            &[index] => &legal[usize::from(index) % legal.len()],
            _ => line,
        };
        match table.play(action) {
            Ok(played) => assert!(legal.contains(&played.action), "{played:?}"),
            Err(_) => {
                assert!(!legal.iter().any(|it| it == action), "{action} is legal");
                assert_eq!(table.view(Viewer::Revealed).get(), before.get());
            }
        }
    }
});
