//! Appraisals mean what they say, in every game.

use serde_json::{Value, json};

use super::random_seed;
use crate::seed::SeededRng;
use crate::{Appraisal, Effort, GameId, Level, Seat, Setup};

const GAMES: u64 = 10;

/// One game in which seat 0 plays at random against `normal`: each move's seat and appraisal, and
/// each seat's result.
fn careless_game(setup: &Setup, number: u64) -> (Vec<(Seat, Appraisal)>, Vec<f32>) {
    let mut rng = SeededRng::from_number(number);
    let mut table = setup.deal(&random_seed(&mut rng), &[]).unwrap();
    let effort = Effort { nodes: 1_500, ..Effort::new(number) };
    let mut moves = Vec::new();
    while let Some(seat) = table.turn() {
        let sight = table.sight(seat);
        let action = match seat {
            0 => rng.pick(&sight.legal()).unwrap().clone(),
            _ => sight.choose(Level::Normal, &effort).unwrap().action,
        };
        let appraisal = sight.appraise(&action, &effort).unwrap();
        assert!(0.0 <= appraisal.chance && appraisal.best_chance <= 1.0, "{appraisal:?}");
        assert_eq!(appraisal.best == action, appraisal.best_chance == appraisal.chance);
        assert_eq!(sight.check(&appraisal.best), Ok(()));
        moves.push((seat, appraisal));
        table.play(&action).unwrap();
    }
    let outcome = table.outcome().unwrap();
    let score = |seat| match &outcome.winners[..] {
        [] => 0.5,
        winners => f32::from(winners.contains(&seat)),
    };
    (moves, (0..outcome.scores.len()).map(score).collect())
}

#[test]
fn careless_moves_lose_more_than_a_bots_and_the_last_chance_is_the_result() {
    let closed = (GameId::FantasyKill, json!({"open": false}));
    for (game, options) in GameId::ALL.iter().map(|&game| (game, Value::Null)).chain([closed]) {
        let setup = Setup::new(game, &options).unwrap();
        let (mut careless, mut careful) = (0.0, 0.0);
        for number in 0..GAMES {
            let (moves, results) = careless_game(&setup, number);
            let lost_by = |seat: Seat| {
                let own = moves.iter().filter(|(mover, _)| *mover == seat);
                own.map(|(_, it)| it.best_chance - it.chance).sum::<f32>()
            };
            (careless, careful) = (careless + lost_by(0), careful + lost_by(1));
            let (seat, last) = moves.last().unwrap();
            assert!((last.chance - results[*seat]).abs() < 0.01, "{game} {number}: {last:?}");
        }
        assert!(careless > 1.0 && careless > careful, "{setup:?}: {careless} and {careful}");
    }
}

#[test]
fn ignoring_a_four_is_fatal_and_an_illegal_action_has_no_appraisal() {
    let view = json!({"moves": ["h8", "g8", "i8", "g9", "j8", "g7", "k8"]});
    let sight = Setup::new(GameId::Gomoku, &Value::Null).unwrap().sight(1, &view).unwrap();
    let appraisal = sight.appraise("G6", &Effort::new(1)).unwrap();
    assert_eq!((appraisal.best.as_str(), appraisal.chance), ("l8", 0.0));
    assert!(appraisal.best_chance > 0.1, "{appraisal:?}");
    assert_eq!(sight.appraise("h8", &Effort::new(1)).unwrap_err().reason, "occupied");
}

fn best_instead_of(game: GameId, seat: Seat, view: &Value, action: &str) -> String {
    let sight = Setup::new(game, &Value::Null).unwrap().sight(seat, view).unwrap();
    let appraisal = sight.appraise(action, &Effort::new(1)).unwrap();
    assert!(appraisal.best_chance - appraisal.chance < 0.001, "not the same result: {appraisal:?}");
    appraisal.best
}

#[test]
fn in_gomoku_a_slower_win_and_a_quicker_loss_are_not_best() {
    // Black has an open four, and wins whatever it plays.
    let won = json!({"moves": ["h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7"]});
    assert!(["g8", "l8"].contains(&best_instead_of(GameId::Gomoku, 0, &won, "o15").as_str()));
    for five in ["g8", "l8"] {
        assert_eq!(best_instead_of(GameId::Gomoku, 0, &won, five), five);
    }
    // Black has a four and an open three, so white's block only puts the end off.
    let lost = ["h8", "g8", "i8", "a1", "j8", "a3", "k9", "a5", "k10", "a7", "k8"];
    let lost = json!({"moves": lost});
    assert_eq!(best_instead_of(GameId::Gomoku, 1, &lost, "o15"), "l8");
    assert_eq!(best_instead_of(GameId::Gomoku, 1, &lost, "l8"), "l8");
}

/// Plays games out, and has every other action appraised where one won the game.
#[test]
fn nothing_but_a_win_is_best_where_the_bot_would_win_at_once() {
    for game in [GameId::ForestAmbush, GameId::Gomoku, GameId::DouDizhu] {
        let (setup, mut passed_up) = (Setup::new(game, &Value::Null).unwrap(), 0);
        for number in 0..GAMES {
            let seed = random_seed(&mut SeededRng::from_number(number));
            let effort = Effort { nodes: 1_500, ..Effort::new(number) };
            let (mut table, mut actions) = (setup.deal(&seed, &[]).unwrap(), Vec::new());
            let mut last = None;
            while let Some(seat) = table.turn() {
                let level = if seat == 0 { Level::Normal } else { Level::Easy };
                let sight = table.sight(seat);
                let action = sight.choose(level, &effort).unwrap().action;
                table.play(&action).unwrap();
                actions.push(action);
                last = Some((seat, sight));
            }
            let (seat, sight) = last.unwrap();
            let wins_at_once = |action: &str| {
                let mut table = setup.deal(&seed, &[]).unwrap();
                for earlier in &actions[..actions.len() - 1] {
                    table.play(earlier).unwrap();
                }
                table.play(action).unwrap();
                table.outcome().is_some_and(|outcome| outcome.winners.contains(&seat))
            };
            if !wins_at_once(&sight.choose(Level::Hard, &effort).unwrap().action) {
                continue;
            }
            for action in sight.legal().iter().take(12) {
                let is_best = sight.appraise(action, &effort).unwrap().best == *action;
                assert_eq!(is_best, wins_at_once(action), "{game} {number}: {action}");
                passed_up += usize::from(!is_best);
            }
        }
        assert!(passed_up > 0, "{game}");
    }
}
