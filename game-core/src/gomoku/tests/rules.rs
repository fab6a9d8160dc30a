use std::collections::BTreeSet;

use serde_json::json;

use super::{grid, points, renju_cases, setup, table_after, view};
use crate::game::Rules;
use crate::gomoku::Gomoku;
use crate::gomoku::action::Action;
use crate::gomoku::grid::Stone;
use crate::gomoku::options::Opening;
use crate::gomoku::options::Rule;
use crate::gomoku::point::Point;
use crate::gomoku::progress::Progress;
use crate::{EndReason, Table};

const RULES: [&str; 3] = ["freestyle", "standard", "renju"];
/// Stones that make nothing, for the side that a test is not about.
const ELSEWHERE: [&str; 9] = ["a15", "c15", "f15", "j15", "o15", "a12", "o12", "a1", "o1"];

/// The game in which `seat` has played `stones`, and is to act again.
fn table_with(rule: &str, seat: usize, stones: &str) -> Table {
    let mut others = ELSEWHERE.into_iter();
    let mut moves: Vec<&str> = others.by_ref().take(seat).collect();
    moves.extend(stones.split_whitespace().zip(others).flat_map(<[&str; 2]>::from));
    table_after(rule, &moves.join(" "))
}

fn refusal(table: &mut Table, action: &str) -> &'static str {
    let before = view(table);
    let reason = table.play(action).unwrap_err().reason;
    assert_eq!(view(table), before);
    reason
}

#[test]
fn every_renju_case_gives_exactly_its_forbidden_points() {
    let cases = renju_cases();
    assert_eq!(cases.len(), 60);
    for (moves, forbidden) in cases {
        let forbidden: BTreeSet<String> = forbidden.into_iter().collect();
        let legal = setup("renju").sight(0, &json!({"moves": moves})).unwrap().legal();
        let empty = Point::all().map(|point| point.to_string()).filter(|it| !moves.contains(it));
        let refused: BTreeSet<String> = empty.filter(|point| !legal.contains(point)).collect();
        assert_eq!(refused, forbidden, "{moves:?}");
    }
}

#[test]
fn five_in_any_direction_wins_for_either_colour_under_every_rule() {
    let lines = ["k8 l8 m8 n8 o8", "h1 h2 h3 h4 h5", "a3 b4 c5 d6 e7", "d5 e4 f3 g2 h1"];
    for (rule, seat) in RULES.into_iter().flat_map(|rule| [(rule, 0), (rule, 1)]) {
        for line in lines {
            let (four, fifth) = line.rsplit_once(' ').unwrap();
            let mut table = table_with(rule, seat, four);
            assert_eq!((table.outcome(), &view(&table)["line"]), (None, &json!(null)));
            table.play(fifth).unwrap();
            let outcome = table.outcome().unwrap();
            assert_eq!((outcome.winners, outcome.reason), (vec![seat], EndReason::Rules));
            assert_eq!((outcome.scores[seat], outcome.scores[1 - seat]), (1, 0));
            assert_eq!(view(&table)["line"], json!(points(line)));
            assert!(table.sight(1 - seat).legal().is_empty());
        }
    }
}

#[test]
fn a_row_does_not_wrap_around_the_edge() {
    assert_eq!(table_with("freestyle", 0, "m8 n8 o8 a9 b9 c9").outcome(), None);
}

#[test]
fn an_overline_wins_does_nothing_or_is_refused_as_the_rule_and_colour_say() {
    let expected = [
        ("freestyle", ["wins", "wins"]),
        ("standard", ["goes on", "goes on"]),
        ("renju", ["overline", "wins"]),
    ];
    for (rule, verdicts) in expected {
        for (seat, verdict) in verdicts.into_iter().enumerate() {
            let mut table = table_with(rule, seat, "c8 d8 e8 g8 h8");
            let seen = match table.play("f8").map(|_| table.outcome()) {
                Ok(Some(outcome)) if outcome.winners == [seat] => "wins",
                Ok(Some(_)) => "loses",
                Ok(None) => "goes on",
                Err(refusal) => refusal.reason,
            };
            assert_eq!(seen, verdict, "{rule}, seat {seat}");
            let six = (verdict == "wins").then(|| points("c8 d8 e8 f8 g8 h8"));
            assert_eq!(view(&table)["line"], json!(six));
        }
    }
}

#[test]
fn each_foul_is_refused_by_name_to_black_under_renju_only() {
    let fouls = [
        ("f8 g8 h6 h7", "double_three"),
        ("e8 g8 h9 h11", "double_three"),
        ("e8 f8 g8 h5 h6 h7", "double_four"),
        ("e8 g8 i8 k8", "double_four"),
        ("e8 f8 i8 k8 l8", "double_four"),
        ("d8 e8 f8 j8 k8 l8", "double_four"),
    ];
    for (stones, reason) in fouls {
        let mut table = table_with("renju", 0, stones);
        assert!(view(&table)["forbidden"].as_array().unwrap().contains(&json!("h8")), "{stones}");
        assert_eq!((refusal(&mut table, "h8"), table.turn()), (reason, Some(0)), "{stones}");
        for (rule, seat) in [("freestyle", 0), ("standard", 0), ("renju", 1)] {
            let mut table = table_with(rule, seat, stones);
            assert_eq!(view(&table)["forbidden"], json!([]));
            table.play("h8").unwrap();
        }
    }
}

#[test]
fn a_five_wins_although_the_same_stone_makes_a_foul() {
    let h8 = "h8".parse().unwrap();
    for foul in ["h5 h6 h7 h9 h10", "h5 h6 h7 e5 f6 g7", "h6 h7 f6 g7"] {
        assert!(Rule::Renju.check(&grid(foul, ""), Stone::Black, h8).is_err(), "{foul}");
        let mut grid = grid(&format!("d8 e8 f8 g8 {foul}"), "");
        assert_eq!(Rule::Renju.check(&grid, Stone::Black, h8), Ok(()), "{foul}");
        grid[h8] = Some(Stone::Black);
        assert_eq!(Rule::Renju.line_through(&grid, h8), Some(points("d8 e8 f8 g8 h8")));
    }
}

/// A full board with no three in a row: pairs of columns alternate, and so do rows.
fn colour_on_drawn_board(point: Point) -> Stone {
    Stone::after((point.column() / 2 + point.row()) as usize)
}

#[test]
fn a_full_board_is_a_draw() {
    let of = |stone| Point::all().filter(move |&point| colour_on_drawn_board(point) == stone);
    let (mut black, mut white) = (of(Stone::Black), of(Stone::White));
    let moves = (0..225).map(|turn| if turn % 2 == 0 { black.next() } else { white.next() });
    let moves: Vec<String> = moves.map(|point| point.unwrap().to_string()).collect();
    for rule in RULES {
        let mut table = table_after(rule, &moves[..224].join(" "));
        assert_eq!(table.sight(0).legal(), moves[224..]);
        table.play(&moves[224]).unwrap();
        let outcome = json!(table.outcome());
        assert_eq!(outcome, json!({"winners": [], "scores": [0, 0], "reason": "rules"}));
    }
}

#[test]
fn it_is_a_draw_when_the_last_empty_point_is_forbidden_to_black() {
    // Black gets e8 to j8, except h8, and gives white as many stones from the top edge.
    let (taken, given) = (points("e8 f8 g8 h8 i8 j8"), points("a15 n15 a1 m1"));
    let colour = |point| match point {
        _ if taken.contains(&point) => Stone::Black,
        _ if given.contains(&point) => Stone::White,
        _ => colour_on_drawn_board(point),
    };
    let last = taken[3];
    let of = |stone| Point::all().filter(move |&it| colour(it) == stone && it != last);
    let moves: Vec<Point> =
        of(Stone::Black).zip(of(Stone::White)).flat_map(<[_; 2]>::from).collect();
    assert_eq!(moves.len(), 224);
    for (rule, is_over) in [(Rule::Renju, true), (Rule::Standard, false)] {
        let progress = Progress { stones: 223, ..Progress::new(Opening::None) };
        let mut game =
            Gomoku { rule, moves: moves[..223].to_vec(), progress, line: None, end: None };
        game.apply(&Action::Place(moves[223]));
        assert_eq!(game.outcome().map(|outcome| outcome.winners), is_over.then(Vec::new));
    }
}

#[test]
fn a_point_is_read_as_people_type_it_and_a_bad_one_is_refused_with_its_reason() {
    let mut table = table_after("freestyle", "");
    assert_eq!(table.play(" H 08\r\n").unwrap().action, "h8");
    assert_eq!(refusal(&mut table, "h8"), "occupied");
    for action in ["p1", "a0", "a16", "z99", "a99999999999999999999"] {
        assert_eq!(refusal(&mut table, action), "off_board", "{action}");
    }
    for action in ["", "h", "8", "8h", "h-1", "h+8", "h8h9", "天元", "pass"] {
        assert_eq!(refusal(&mut table, action), "unreadable", "{action}");
    }
}

#[test]
fn an_undo_goes_back_to_before_the_askers_last_stone() {
    for (moves, seat, left) in [("h8", 0, ""), ("h8 h9", 0, ""), ("h8 h9 i9", 1, "h8")] {
        let mut table = table_after("freestyle", moves);
        assert_eq!(table.undo(seat), Ok(points(moves).len() - points(left).len()));
        assert_eq!((&view(&table)["moves"], table.turn()), (&json!(points(left)), Some(seat)));
    }
    let won = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let refused = [("", 0, "nothing_to_undo"), ("h8", 1, "nothing_to_undo"), (won, 0, "game_over")];
    for (moves, seat, reason) in refused {
        assert_eq!(table_after("freestyle", moves).undo(seat).unwrap_err().reason, reason);
    }
}

#[test]
fn the_first_timeout_loses() {
    let mut table = table_after("freestyle", "h8");
    table.time_out(table.sight(1).on_timeout(1).as_deref()).unwrap();
    let outcome = json!(table.outcome());
    assert_eq!(outcome, json!({"winners": [0], "scores": [1, 0], "reason": "timeout"}));
}
