use serde_json::{Value, json};

use crate::forest_ambush::ForestAmbush;
use crate::forest_ambush::action::Action;
use crate::forest_ambush::options::RuleSet::{Classic, Dusk};
use crate::forest_ambush::point::Point;
use crate::forest_ambush::tutorial::diagram;
use crate::game::Rules;
use crate::{EndReason, GameId, Seed, Setup, Viewer};

fn play(game: &mut ForestAmbush, action: &str) -> Result<Value, &'static str> {
    let action: Action = action.parse().map_err(|refusal: crate::Refusal| refusal.reason)?;
    let verdict = game.rules.check(&game.position, game.mover, action);
    verdict.map_err(|refusal| refusal.reason)?;
    Ok(json!(game.apply(&action)))
}

fn board(game: &ForestAmbush) -> Value {
    json!(game.view(Viewer::Spectator))["board"].clone()
}

#[test]
fn the_board_has_56_lines_and_five_camps() {
    let ends: usize = Point::all().map(|point| point.neighbours().count()).sum();
    assert_eq!(ends, 2 * 56);
    let camps: Vec<Point> = Point::all().filter(|point| point.is_camp()).collect();
    assert_eq!(json!(camps), json!(["b2", "d2", "c3", "b4", "d4"]));
}

#[test]
fn every_pair_of_ranks_meets_as_the_table_says() {
    // A row an attacker, a column a victim: w wins, b both go, - may not attack.
    let table = [
        "bwwwwwwwwb",
        "-bwwwwwwwb",
        "--bwwwwwwb",
        "---bwwwwwb",
        "----bwwwwb",
        "-----bwwwb",
        "------bwwb",
        "-------bwb",
        "-w------bb",
        "bbbbbbbbbb",
    ];
    for (attacker, row) in (1..).zip(table) {
        for (victim, expected) in (1..).zip(row.chars()) {
            let mut game = diagram(Classic, &format!("a1=red:{attacker} a2=black:{victim}"));
            let seen = match play(&mut game, "a1-a2") {
                Err("too_strong") => '-',
                Ok(_) if board(&game) == json!({}) => 'b',
                Ok(_) if board(&game) == json!({"a2": format!("red:{attacker}")}) => 'w',
                other => panic!("{other:?}"),
            };
            assert_eq!(seen, expected, "{attacker} attacks {victim}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let pieces = "a1=red:5 a2=black:1 b1=red:6 b2=black:9 c1=?black:8 e5=black:7";
    for (action, reason) in [
        ("jump", "unreadable"),
        ("flip:f1", "unreadable"),
        ("a1-a6", "unreadable"),
        ("flip:a1", "not_face_down"),
        ("flip:c3", "not_face_down"),
        ("c3-c4", "no_piece"),
        ("c1-c2", "face_down"),
        ("e5-e4", "not_yours"),
        ("a1-a3", "not_adjacent"),
        ("a1-a1", "not_adjacent"),
        ("b1-c2", "not_adjacent"),
        ("b1-c1", "target_face_down"),
        ("a1-b1", "own_piece"),
        ("a1-b2", "in_camp"),
        ("a1-a2", "too_strong"),
        ("pass", "must_move"),
    ] {
        assert_eq!(play(&mut diagram(Classic, pieces), action), Err(reason), "{action}");
    }
}

#[test]
fn actions_are_read_in_any_case_and_spacing() {
    for (typed, canonical) in
        [(" FLIP: A1\r\n", "flip:a1"), ("A1 - b2", "a1-b2"), ("Pass ", "pass")]
    {
        assert_eq!(typed.parse::<Action>().unwrap().to_string(), canonical);
    }
}

#[test]
fn camps_stop_protecting_at_the_last_flip_under_dusk_only() {
    let pieces = "a1=black:3 b2=red:8 e5=?red:7 e4=?black:7";
    for (rules, dusk_falls) in [(Classic, false), (Dusk, true)] {
        let mut game = diagram(rules, pieces);
        assert_eq!(play(&mut game, "flip:e5").unwrap()["dusk_fell"], false);
        assert_eq!(play(&mut game, "a1-b2"), Err("in_camp"));
        assert_eq!(play(&mut game, "flip:e4").unwrap()["dusk_fell"], dusk_falls);
        assert_eq!(game.view(Viewer::Spectator).dusk, dusk_falls);
        play(&mut game, "e5-d5").unwrap();
        assert_eq!(play(&mut game, "a1-b2").is_ok(), dusk_falls);
    }
}

#[test]
fn an_exchange_scores_for_both_sides() {
    let mut game = diagram(Classic, "b2=red:10 a1=black:1 e5=red:9 e1=black:9");
    let before = game.scores();
    let removed = json!([
        {"point": "a1", "piece": "black:1", "points": 100},
        {"point": "b2", "piece": "red:10", "points": 10},
    ]);
    assert_eq!(play(&mut game, "b2-a1").unwrap()["removed"], removed);
    assert_eq!(game.scores(), [before[0] + 100, before[1] + 10]);
}

#[test]
fn a_side_loses_with_its_last_piece_and_face_down_ones_count() {
    let winners_after = |pieces| {
        let mut game = diagram(Classic, pieces);
        play(&mut game, "a1-a2").unwrap();
        game.outcome().map(|outcome| outcome.winners)
    };
    assert_eq!(winners_after("a1=red:1 a2=black:2"), Some(vec![0]));
    assert_eq!(winners_after("a1=red:1 a2=black:2 e5=?black:9"), None);
    assert_eq!(winners_after("a1=red:2 a2=black:2 e5=?black:9"), Some(vec![1]));
    assert_eq!(winners_after("a1=red:2 a2=black:2"), Some(vec![]));
}

#[test]
fn the_fortieth_quiet_turn_draws_unless_it_flips_or_attacks() {
    for (action, quiet) in [("a1-b1", 40), ("flip:e5", 0), ("a1-a2", 0)] {
        let mut game = diagram(Classic, "a1=red:1 a2=black:2 e5=?black:9");
        game.position.quiet = 39;
        play(&mut game, action).unwrap();
        assert_eq!(game.position.quiet, quiet);
        let winners = game.outcome().map(|outcome| outcome.winners);
        assert_eq!(winners, (quiet == 40).then(Vec::new));
    }
}

#[test]
fn two_timeouts_pass_and_the_third_loses_even_on_the_fortieth_quiet_turn() {
    let setup = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap();
    let mut table = setup.deal(&Seed::from_bytes([1; 32]), &[]).unwrap();
    for turn in 0..39 {
        let forced = table.sight(table.turn().unwrap()).on_timeout(1 + turn % 2);
        let played = table.time_out(forced.as_deref()).unwrap().unwrap();
        assert_eq!(played.action, "pass");
    }
    assert!(table.view(Viewer::Spectator).get().contains(r#""quiet":39"#));
    assert!(table.time_out(Some("c3-c4")).is_err());

    let late = table.turn().unwrap();
    let forced = table.sight(late).on_timeout(3);
    assert!(table.time_out(forced.as_deref()).unwrap().is_none());
    let outcome = table.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.reason), (vec![1 - late], EndReason::Timeout));
}

#[test]
fn the_spinner_is_fair() {
    let first = |byte| ForestAmbush::deal(&Classic, &Seed::from_bytes([byte; 32]), vec![]).turn();
    let black_starts: usize = (0..=255).map(first).sum();
    assert!((104..=152).contains(&black_starts), "{black_starts}");
}
