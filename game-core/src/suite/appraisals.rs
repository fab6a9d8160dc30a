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
