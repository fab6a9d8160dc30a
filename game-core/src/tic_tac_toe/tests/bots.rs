//! The generic bot, by the same path as the server asks it.

use std::collections::HashSet;

use super::table_after;
use crate::seed::SeededRng;
use crate::{Effort, Level, Seat, Viewer};

/// Plays on from `actions`, with `hard` in one seat and every possible action in the other.
fn check_never_loses(actions: &str, bot: Seat, effort: &Effort<'_>, seen: &mut HashSet<String>) {
    let table = table_after(actions);
    if !seen.insert(table.view(Viewer::Spectator).get().to_owned()) {
        return;
    }
    let next_actions = match table.turn() {
        Some(seat) if seat == bot => {
            vec![table.sight(seat).choose(Level::Hard, effort).unwrap().action]
        }
        Some(seat) => table.sight(seat).legal(),
        None => return assert_ne!(table.outcome().unwrap().winners, [1 - bot], "{actions}"),
    };
    for action in next_actions {
        check_never_loses(&format!("{actions} {action}"), bot, effort, seen);
    }
}

#[test]
fn hard_never_loses_whatever_its_opponent_plays() {
    for bot in [0, 1] {
        check_never_loses("", bot, &Effort::new(1), &mut HashSet::new());
    }
}

/// The first player's wins less its losses in 100 games, half of which it starts. `None` plays at
/// random.
fn lead(players: [Option<Level>; 2]) -> i64 {
    let mut rng = SeededRng::from_number(1);
    let play = |game: usize| {
        let mut table = table_after("");
        while let Some(seat) = table.turn() {
            let (sight, effort) = (table.sight(seat), Effort::new(rng.below(1 << 30) as u64));
            let action = match players[(seat + game) % 2] {
                Some(level) => sight.choose(level, &effort).unwrap().action,
                None => rng.pick(&sight.legal()).unwrap().clone(),
            };
            table.play(&action).unwrap();
        }
        let scores = table.outcome().unwrap().scores;
        scores[game % 2] - scores[1 - game % 2]
    };
    (0..100).map(play).sum()
}

#[test]
fn each_level_beats_the_one_below() {
    let players = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
    for pair in players.windows(2) {
        let lead = lead([pair[1], pair[0]]);
        assert!(lead >= 10, "{pair:?}: {lead}");
    }
}

#[test]
fn hard_answers_with_no_bound_on_its_effort_and_not_at_all_in_a_finished_game() {
    let unbounded = Effort { nodes: u64::MAX, ..Effort::new(1) };
    let choose = |actions| table_after(actions).sight(1).choose(Level::Hard, &unbounded);
    assert_eq!(choose("a1").unwrap().action, "b2");
    assert_eq!(choose("a1 a2 b1 b2 c1"), None);
}

#[test]
fn a_review_tells_a_losing_move_from_the_one_that_draws() {
    let sight = table_after("a1 b2 b1").sight(1);
    let appraisal = sight.appraise("a3", &Effort::new(1)).unwrap();
    assert_eq!(appraisal.best, "c1");
    assert!(appraisal.chance < 0.05, "{appraisal:?}");
    assert!((0.45..0.55).contains(&appraisal.best_chance), "{appraisal:?}");
}

#[test]
fn a_bot_takes_a_draw_unless_it_is_winning_whoever_is_to_move() {
    let accepts = |actions| {
        let table = table_after(actions);
        [0, 1].map(|seat| table.sight(seat).accepts_draw(Level::Hard, &Effort::new(1)))
    };
    assert_eq!(accepts("a1 b2 b1 c1"), [true, true]);
    assert_eq!(accepts("a1 a2 b1 b2"), [false, true], "both threaten, and seat 0 is to move");
    assert_eq!(accepts("a1 a2 b1 b2 c3"), [true, false]);
    assert_eq!(accepts("a1 a2 b1 b2 c1"), [false, false], "the game is over");
}
