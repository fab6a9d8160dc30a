//! Golden transcripts, in each game's folder. They pin the deal and the rules: if one changes, stored
//! matches no longer replay, and the change needs a new rules version instead.

use std::fmt::Write;

use serde_json::json;

use super::{random_seed, setups};
use crate::seed::SeededRng;
use crate::{Setup, Table, Viewer};

/// Every turn shows its action and effects; every so many also show the views and the legal list.
const TURNS_BETWEEN_VIEWS: usize = 10;

fn transcript(setup: &Setup) -> String {
    let mut rng = SeededRng::from_number(2);
    let (game, seed) = (setup.game(), random_seed(&mut rng));
    let seats = 0..game.info().seats;
    let brought: Vec<_> = seats.map(|_| (game.under_test().sample_brought)(&mut rng)).collect();
    let mut table = setup.deal(&seed, &brought).unwrap();
    let mut text = format!("{setup:?}\ndeal: {}\n", table.view(Viewer::Revealed));
    let mut turn = 0;
    while let Some(seat) = table.turn() {
        // Sorted, so that the transcript does not depend on the order of generation.
        let mut legal = table.sight(seat).legal();
        legal.sort();
        if turn % TURNS_BETWEEN_VIEWS == 0 {
            write_views(&mut text, setup, &table);
            writeln!(text, "legal: {}", legal.join(" ")).unwrap();
        }
        let played = table.play(rng.pick(&legal).unwrap()).unwrap();
        writeln!(text, "{turn}. seat {seat} {} {}", played.action, played.effects).unwrap();
        turn += 1;
    }
    write_views(&mut text, setup, &table);
    text + &format!("result: {}", json!(table.outcome()))
}

fn write_views(text: &mut String, setup: &Setup, table: &Table) {
    let public = table.view(Viewer::Spectator);
    writeln!(text, "\nspectator sees {public}").unwrap();
    for seat in 0..setup.game().info().seats {
        let own = table.view(Viewer::Seat(seat));
        let shown = if own.get() == public.get() { "the same" } else { own.get() };
        writeln!(text, "seat {seat} sees {shown}").unwrap();
    }
}

#[test]
fn seeded_games_match_their_transcripts() {
    for (name, setup) in setups() {
        let name = format!("{name}-v{}", setup.rules_version());
        let mut settings = insta::Settings::new();
        settings
            .set_snapshot_path(format!("../{}/transcripts", setup.game().name().replace('-', "_")));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, transcript(&setup)));
    }
}
