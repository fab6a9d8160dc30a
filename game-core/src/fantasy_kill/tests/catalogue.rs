//! The catalogue, and reading it after an operator's edit.

use std::collections::HashSet;

use crate::Level;
use crate::fantasy_kill::catalogue::{Listing, bot_deck, catalogue, listing, read};

const TEXT: &str = include_str!("../cards.csv");

#[test]
fn sixty_or_more_cards_differ_in_name_picture_and_edges() {
    let different = |of: fn(&Listing) -> String| catalogue().iter().map(of).collect::<HashSet<_>>();
    assert!(catalogue().len() >= 60);
    for values in [
        different(|it| it.name_en.clone()),
        different(|it| it.name_zh.clone()),
        different(|it| format!("{} {}", it.figure, it.ornament)),
        different(|it| format!("{:?}", it.card.edges())),
    ] {
        assert_eq!(values.len(), catalogue().len());
    }
}

#[test]
fn the_file_reads_the_same_as_a_spreadsheet_saves_it() {
    let saved = format!("\u{feff}{TEXT} \n,,,,,,,,,,,\n").replace('\n', "\r\n");
    let saved = saved.replace("true", "TRUE").replace("tier", "Tier").replace(",wood,", ",Wood,");
    assert_eq!(read(&saved.replace(',', ", ")).unwrap(), catalogue());
}

#[test]
fn a_bad_edit_is_named() {
    let faults = [
        ("new-cat,New,新,1,1,1,11,1,,false,cat,moon", "line: 62"),
        ("new-cat,New,新,1,1,1,1,1,wind,false,cat,moon", "an element is wood"),
        ("new-cat,New,新,6,1,1,1,1,,false,cat,moon", r#""new-cat": a tier is 1 to 5"#),
        ("new-cat,New,新,1,1,1,1,1,,maybe,cat,moon", "true or false"),
        ("new-cat,,新,1,1,1,1,1,,false,cat,moon", "both names"),
        ("new-cat,New,新,1,1,1,1,1", "line: 62"),
        ("New Cat,New,新,1,1,1,1,1,,false,cat,moon", "small letters"),
        ("ember-fox,New,新,1,1,1,1,1,,false,cat,moon", "listed twice"),
    ];
    let sixty_cards: String = TEXT.lines().take(61).map(|line| format!("{line}\n")).collect();
    for (row, fault) in faults {
        let refusal = read(&format!("{sixty_cards}{row}")).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
    assert!(read(&TEXT.replace("true", "false")).unwrap_err().contains("five starters"));
}

#[test]
fn bots_bring_better_decks_at_higher_levels_and_between_them_every_card() {
    let mut met = HashSet::new();
    let tier_sums = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
        let decks: Vec<_> =
            (0..200).map(|seed| bot_deck(level, seed).map(|card| card.id)).collect();
        assert!(decks.iter().all(|deck| deck.iter().collect::<HashSet<_>>().len() == 5));
        met.extend(decks.concat());
        decks[0].iter().map(|id| listing(id).unwrap().tier).sum::<u8>()
    });
    assert_eq!((tier_sums, met.len()), ([7, 13, 19], catalogue().len()));
}

#[test]
fn every_rung_brings_the_same_low_tiers() {
    for (seed, &level) in (0..).zip(Level::ladder(12)) {
        let mut tiers = bot_deck(level, seed).map(|card| listing(&card.id).unwrap().tier);
        tiers.sort_unstable();
        assert_eq!(tiers, [1, 1, 2, 2, 2], "{level:?}");
    }
}
