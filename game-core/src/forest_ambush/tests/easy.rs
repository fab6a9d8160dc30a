use std::collections::BTreeSet;

use crate::Seed;
use crate::forest_ambush::ForestAmbush;
use crate::forest_ambush::bots::easy;
use crate::forest_ambush::options::RuleSet::{self, Classic, Dusk};
use crate::forest_ambush::piece::Colour;
use crate::forest_ambush::tutorial::diagram;
use crate::game::Rules;
use crate::seed::SeededRng;

fn score(rules: RuleSet, pieces: &str, action: &str) -> i64 {
    let position = diagram(rules, pieces).position;
    easy::score(rules, &position, Colour::Red, action.parse().unwrap())
}

#[test]
fn actions_score_as_worked_by_hand() {
    for (pieces, action, expected) in [
        ("a1=red:3 e5=?black:8", "flip:e5", 10),
        // The lion takes a fox, worth 30.
        ("a1=red:3 a2=black:8", "a1-a2", 3050),
        // The same, but the hunter can then take the lion, worth 80.
        ("a1=red:3 a2=black:8 a3=black:1", "a1-a2", -4950),
        // The bomb, worth 60, goes with the hunter, worth 100.
        ("a1=red:10 a2=black:1 e5=red:9", "a1-a2", 4050),
        // The wolf, worth 50, escapes the tiger into a camp.
        ("a1=red:6 a2=black:4", "a1-b2", 5000),
        // The hunter leaves a bomb that would have won 100 - 60.
        ("a1=red:1 a2=black:10", "a1-b1", 4000),
        // The lion comes within three lines of the fox; the other step brings it no nearer.
        ("a1=red:3 e5=black:8", "a1-b2", 27),
        ("a1=red:3 e5=black:8", "a1-a2", 0),
        // An equal is no prey, and nor is a piece in a camp.
        ("a1=red:3 e5=black:3", "a1-b2", 0),
        ("a1=red:3 d4=black:8", "a1-b2", 0),
    ] {
        assert_eq!(score(Classic, pieces, action), expected, "{action} in {pieces}");
    }
    assert_eq!(score(Dusk, "a1=red:3 d4=black:8", "a1-b2"), 28);
    assert_eq!(score(Dusk, "a1=red:6 a2=black:4", "a1-b2"), 0);
}

#[test]
fn ties_are_broken_at_random_among_the_best_only() {
    let position = diagram(Classic, "c3=red:3 a1=?black:8 e5=?red:1").position;
    let choose = |seed| easy::choose(Classic, &position, Colour::Red, seed).unwrap();
    let choices: BTreeSet<String> = (0..40).map(|seed| choose(seed).to_string()).collect();
    assert_eq!(Vec::from_iter(choices), ["flip:a1", "flip:e5"]);
}

#[test]
fn a_draw_is_taken_unless_ahead() {
    let ahead = diagram(Classic, "a1=red:1 e5=black:9").position;
    assert!(!easy::accepts_draw(&ahead, Colour::Red));
    assert!(easy::accepts_draw(&ahead, Colour::Black));
    let level = diagram(Classic, "a1=red:9 e5=black:9").position;
    assert!(easy::accepts_draw(&level, Colour::Red));
}

#[test]
fn it_beats_random_play() {
    let mut rng = SeededRng::from_number(5);
    let (mut won, mut lost) = (0, 0);
    for deal in 0..200 {
        let mut game = ForestAmbush::deal(&Classic, &Seed::from_bytes([deal; 32]), vec![]);
        while game.outcome().is_none() {
            let action = if game.mover == Colour::Red {
                easy::choose(Classic, &game.position, game.mover, rng.below(1 << 30) as u64)
            } else {
                rng.pick(&Classic.legal(&game.position, game.mover)).copied()
            };
            game.apply(&action.unwrap());
        }
        let winners = game.outcome().unwrap().winners;
        won += usize::from(winners == [0]);
        lost += usize::from(winners == [1]);
    }
    assert!(won >= 150 && lost <= 4, "won {won} and lost {lost} of 200");
}
