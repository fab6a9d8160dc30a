use std::collections::HashSet;
use std::path::Path;

use game_core::puzzles::{Goal, GoalKind, Puzzle};
use game_core::{GameId, Setup};
use serde_json::{Value, json};

use super::files::Files;
use super::generate::{generate, key};
use super::prove::prove;

fn committed(game: GameId) -> Vec<Puzzle> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/puzzles");
    Files { game: None, folder }.read(game).unwrap()
}

fn flaw(game: GameId, puzzle: &Puzzle) -> String {
    prove(game, puzzle).expect_err("the puzzle is spoilt").to_string()
}

#[test]
fn every_game_has_forty_distinct_puzzles_in_each_grade() {
    for &game in GameId::ALL {
        let puzzles = committed(game);
        for grade in 1..=5 {
            assert!(puzzles.iter().filter(|it| it.grade == grade).count() >= 40, "{game} {grade}");
        }
        let keys: HashSet<_> = puzzles.iter().map(|it| key(game, it.seat, &it.view)).collect();
        let ids: HashSet<_> = puzzles.iter().map(|it| &it.id).collect();
        assert_eq!([keys.len(), ids.len()], [puzzles.len(); 2], "{game}");
    }
}

#[test]
fn an_engine_takes_every_view_and_lists_the_first_move() {
    for &game in GameId::ALL {
        for Puzzle { id, options, seat, view, solution, .. } in committed(game) {
            let legal = Setup::new(game, &options).unwrap().sight(seat, &view).unwrap().legal();
            assert!(legal.len() > 1 && legal.contains(&solution[0]), "{game} {id}");
        }
    }
}

/// The two highest grades take seconds each without optimisation, so they are left to the command.
#[test]
fn the_first_puzzle_of_each_kind_is_proved_up_to_the_third_grade() {
    for &game in GameId::ALL {
        let mut seen = HashSet::new();
        for puzzle in committed(game) {
            if puzzle.grade <= 3 && seen.insert((puzzle.grade, puzzle.goal.kind as u8)) {
                prove(game, &puzzle).unwrap_or_else(|flaw| panic!("{game} {}: {flaw}", puzzle.id));
            }
        }
    }
}

#[test]
fn a_spoilt_puzzle_is_rejected() {
    for &game in GameId::ALL {
        let is_short_win =
            |it: &Puzzle| it.grade == 2 && it.goal.kind == GoalKind::Win && it.solution.len() > 2;
        let puzzle = committed(game).into_iter().find(is_short_win).unwrap();
        let sight = Setup::new(game, &puzzle.options).unwrap().sight(puzzle.seat, &puzzle.view);

        let mut wrong = puzzle.clone();
        wrong.solution[0] =
            sight.unwrap().legal().into_iter().find(|it| *it != puzzle.solution[0]).unwrap();
        assert!(flaw(game, &wrong).starts_with("step 1 is"), "{game}");

        let mut cut_short = puzzle.clone();
        cut_short.solution.pop();
        assert_eq!(flaw(game, &cut_short), "the solution does not end at its goal");
    }
}

#[test]
fn a_gain_that_is_overstated_is_rejected() {
    let puzzles = committed(GameId::ForestAmbush);
    let mut puzzle = puzzles.into_iter().find(|it| it.goal.kind == GoalKind::Gain).unwrap();
    puzzle.goal.points = puzzle.goal.points.map(|points| points + 10);
    assert!(flaw(GameId::ForestAmbush, &puzzle).ends_with("but [] are right"));
}

#[test]
fn a_second_solution_and_a_win_that_is_not_forced_are_rejected() {
    let gomoku = |moves: &str, goal: Goal, solution: &str| Puzzle {
        id: String::new(),
        grade: 1,
        goal,
        options: Value::Null,
        seat: 0,
        solution: solution.split(' ').map(Into::into).collect(),
        view: json!({"moves": moves.split(' ').collect::<Vec<_>>()}),
    };
    let open_four = gomoku("h8 a1 i8 a3 j8 a5 k8 a7", Goal::win(Some(1)), "g8");
    assert_eq!(flaw(GameId::Gomoku, &open_four), r#"step 1 is g8, but ["g8", "l8"] are right"#);
    // The line ends in five only because white looks away.
    let closed_three = gomoku("h8 g8 i8 a3 j8 a5", Goal::win(Some(2)), "k8 a7 l8");
    assert_eq!(flaw(GameId::Gomoku, &closed_three), "step 1 is k8, but [] are right");
    let open_three = gomoku("a1 h8 a3 i8 a5 j8", Goal::defend(2), "g8");
    assert!(flaw(GameId::Gomoku, &open_three).contains(r#""g8", "k8""#));
}

#[test]
fn mirrored_shifted_and_recoloured_positions_are_twins() {
    let gomoku = |moves: Value| key(GameId::Gomoku, 1, &json!({"moves": moves}));
    assert_eq!(gomoku(json!(["h8", "i8", "j9"])), gomoku(json!(["c5", "c4", "b3"])));
    assert_ne!(gomoku(json!(["h8", "i8", "j9"])), gomoku(json!(["i8", "h8", "j9"])));
    let forest = |seat, board: Value| key(GameId::ForestAmbush, seat, &json!({"board": board}));
    let red = forest(0, json!({"a1": "red:3", "b1": "black:9"}));
    assert_eq!(red, forest(1, json!({"e5": "black:3", "e4": "red:9"})));
    assert_ne!(red, forest(1, json!({"a1": "red:3", "b1": "black:9"})));
}

#[test]
fn a_seed_gives_the_same_puzzles_and_they_are_right() {
    for (game, games) in [(GameId::DouDizhu, 40), (GameId::FantasyKill, 10)] {
        let found = || generate(game, 7, games).unwrap().0.concat();
        let puzzles = found();
        assert!(!puzzles.is_empty() && puzzles == found(), "{game}");
        prove(game, &puzzles[0]).unwrap();
    }
}
