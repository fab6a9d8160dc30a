use std::collections::{BTreeMap, BTreeSet};

use super::*;

#[test]
fn the_generator_yields_the_counts_in_the_rules() {
    let mut counts = BTreeMap::new();
    for play in ALL_PLAYS.iter() {
        *counts.entry(play.kind).or_insert(0) += 1;
    }
    let expected = [
        (PlayKind::Solo, 15),
        (PlayKind::Pair, 13),
        (PlayKind::Trio, 13),
        (PlayKind::TrioSolo, 182),
        (PlayKind::TrioPair, 156),
        (PlayKind::SoloChain, 36),
        (PlayKind::PairChain, 52),
        (PlayKind::TrioChain, 45),
        (PlayKind::PlaneSolos, 21_822),
        (PlayKind::PlanePairs, 2_939),
        (PlayKind::FourSolos, 1_326),
        (PlayKind::FourPairs, 858),
        (PlayKind::Bomb, 13),
        (PlayKind::Rocket, 1),
    ];
    assert_eq!(counts, BTreeMap::from(expected));
    let sets: BTreeSet<Ranks> = ALL_PLAYS.iter().map(|play| play.cards).collect();
    assert_eq!(sets.len(), 27_471, "a set of cards has two readings");
}

#[test]
fn every_generated_play_is_classified_as_itself_and_its_near_misses_only_if_generated() {
    let sets: BTreeSet<Ranks> = ALL_PLAYS.iter().map(|play| play.cards).collect();
    for &play in ALL_PLAYS.iter() {
        assert_eq!(Play::of(play.cards), Some(play));
        for taken in play.cards.ranks().map(Ranks::one).chain([Ranks::NONE]) {
            let spare = Ranks::DECK - play.cards;
            for added in spare.ranks().map(Ranks::one).chain([Ranks::NONE]) {
                let cards = play.cards - taken + added;
                assert_eq!(Play::of(cards).is_some(), sets.contains(&cards), "{cards}");
            }
        }
    }
}

fn subsets(hand: Ranks) -> Vec<Ranks> {
    hand.ranks().fold(vec![Ranks::NONE], |subsets, rank| {
        let grow = |set| (0..=hand.count(rank)).map(move |count| set + Ranks::one(rank) * count);
        subsets.into_iter().flat_map(grow).collect()
    })
}

#[test]
fn generating_agrees_with_classifying_every_subset_of_a_hand() {
    let mut rng = SeededRng::from_number(1);
    let mut kinds_followed = BTreeSet::new();
    for trial in 0..120 {
        // Hands from few ranks are rich in planes and bombs.
        let mut deck: Vec<_> =
            Ranks::DECK.upwards_from(trial % 9).cards().take(22 + trial % 33).collect();
        rng.shuffle(&mut deck);
        let hand: Ranks = deck.into_iter().take(20).collect();
        let mut classified: Vec<Play> = subsets(hand).into_iter().filter_map(Play::of).collect();
        classified.sort();
        let tables = (0..20).map(|_| rng.pick(&classified).copied());
        for to_beat in tables.chain([None]) {
            let mut generated = plays_of(hand, to_beat);
            generated.sort();
            let beats = |play: &Play| to_beat.is_none_or(|last| play.beats(last));
            let expected: Vec<Play> = classified.iter().copied().filter(beats).collect();
            assert_eq!(generated, expected, "{hand} after {to_beat:?}");
            kinds_followed.extend(to_beat.map(|play| play.kind));
        }
    }
    assert_eq!(kinds_followed.len(), PlayKind::COUNT);
}

#[test]
fn what_beats_what() {
    for (one, other, beats) in [
        ("8888", "QQ", true),
        ("22", "22", false),
        ("22", "8888", false),
        ("333444555222", "666777888345", false),
        ("666777888345", "333444555222", true),
        ("4444", "3333", true),
        ("3333", "4444", false),
        ("3333", "222234", true),
        ("222234", "3333", false),
        ("BR", "2222", true),
        ("2222", "BR", false),
        ("456789", "34567", false),
        ("4443", "3332", true),
        ("44433", "3332", false),
        ("R", "B", true),
    ] {
        assert_eq!(play(one).beats(play(other)), beats, "{one} on {other}");
    }
}

#[test]
fn doubtful_sets_have_the_readings_in_the_rules() {
    for nothing in
        ["", "99923", "33334444", "666777BR", "JQKA2", "AAA222", "333BR", "3333BR", "3344"]
    {
        assert_eq!(Play::of(ranks(nothing)), None, "{nothing}");
    }
    for (cards, kind, rank) in [
        ("333444555666", PlayKind::TrioChain, "3"),
        ("333444555222", PlayKind::PlaneSolos, "3"),
        ("QQQKKKAAA222", PlayKind::PlaneSolos, "Q"),
        ("333555666777", PlayKind::PlaneSolos, "5"),
        ("33344455", PlayKind::PlaneSolos, "3"),
        ("335555", PlayKind::FourSolos, "5"),
    ] {
        assert_eq!((play(cards).kind, Ranks::one(play(cards).rank())), (kind, ranks(rank)));
    }
}
