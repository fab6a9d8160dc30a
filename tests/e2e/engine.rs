//! `ambush engine`.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::time::timeout;

use crate::support::*;

/// A query with these face-up pieces, red to act. The rest are captured.
fn query(board: Value) -> Value {
    let pieces =
        ["red", "black"].map(|colour| (1..=10).map(move |n| json!(format!("{colour}:{n}"))));
    let is_gone = |piece: &Value| board.as_object().unwrap().values().all(|left| left != piece);
    let captured: Vec<Value> = pieces.into_iter().flatten().filter(is_gone).collect();
    json!({"game": GAME, "seat": 0, "view": {"board": board, "captured": captured, "quiet": 0}})
}

async fn answers(input: &[u8]) -> Vec<Value> {
    let mut engine = command();
    // It needs no database, so a bad setting for one does not matter.
    let output = run_to_end(engine.arg("engine").env("DATABASE_URL", "nonsense"), input).await;
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[tokio::test]
async fn each_answer_is_flushed_before_the_next_line_is_read() {
    let mut engine = command();
    let mut child =
        engine.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = async |query: Value| -> Value {
        input.write_all(format!("{query}\n").as_bytes()).await.unwrap();
        timeout(PATIENCE, output.next_line()).await.unwrap().unwrap().unwrap().parse().unwrap()
    };

    let in_camp = query(json!({"a1": "red:1", "b2": "black:8"}));
    assert_eq!(ask(in_camp.clone()).await, json!({"legal": ["a1-b1", "a1-a2"]}));
    for level in ["easy", "normal", "hard"] {
        let fields = json!({"options": {"rules": "dusk"}, "level": level, "budget_ms": 0});
        assert_eq!(ask(with(in_camp.clone(), fields)).await["action"], "a1-b2");
    }
    let finished = with(query(json!({"a1": "red:1"})), json!({"level": "hard"}));
    assert_has(&ask(finished).await, json!({"legal": [], "action": null}));
}

#[tokio::test]
async fn with_a_seed_and_no_budget_the_answer_repeats() {
    let mut table = deal([3; 32]);
    for flip in ["flip:a1", "flip:b1", "flip:c2", "flip:a3", "flip:b3"] {
        table.play(flip).unwrap();
    }
    let view: Value = table.view(game_core::Viewer::Spectator).get().parse().unwrap();
    let line =
        json!({"game": GAME, "seat": table.turn(), "view": view, "level": "hard", "seed": 1});
    let twice = answers(format!("{line}\n{line}\n").as_bytes()).await;
    assert_eq!(twice[0]["nodes"], 500_000);
    assert_eq!(twice[0], twice[1]);
    assert_eq!(answers(line.to_string().as_bytes()).await, twice[..1]);
}

#[tokio::test]
async fn a_gomoku_line_needs_only_the_moves_and_the_seat_whose_turn_they_make_it() {
    let four = json!({"moves": ["a1", "h8", "a2", "h9", "a3", "h10", "A4"]});
    let line = json!({"game": "gomoku", "seat": 1, "view": four, "level": "normal"});
    let wrong_seat = with(line.clone(), json!({"seat": 0}));
    let answers = answers(format!("{line}\n{wrong_seat}\n").as_bytes()).await;
    assert_eq!(answers[0]["action"], "a5");
    assert_eq!(answers[0]["legal"].as_array().unwrap().len(), 218);
    assert_has(&answers[1]["error"], json!({"code": "invalid", "field": "seat"}));
}

#[tokio::test]
async fn a_bad_line_gets_an_error_and_the_engine_goes_on() {
    let good = query(json!({"a1": "red:1", "e5": "black:8"}));
    let view_with =
        |board: Value| json!({"view": with(good["view"].clone(), json!({"board": board}))});
    let invalid = [
        ("game", json!({"game": "chess"})),
        ("level", json!({"level": "expert"})),
        ("options", json!({"options": {"rules": "dawn"}})),
        ("seat", json!({"seat": 2})),
        ("seat", json!({"seat": -1})),
        ("budget_ms", json!({"budget_ms": "soon"})),
        ("view", json!({"view": null})),
        ("view", view_with(json!({"f6": "red:1", "e5": "black:8"}))),
        ("view", view_with(json!({"a1": "red:11", "e5": "black:8"}))),
        ("view", view_with(json!({"a1": "red:1", "a2": "red:1", "e5": "black:8"}))),
        ("view", view_with(json!({"c3": "hidden", "e5": "black:8"}))),
    ];
    let mut input = format!("\u{feff}{good}\r\n{{\n\n{}\n", "x".repeat(100_000)).into_bytes();
    input.extend(b"\xff\xfe\n");
    for (_, fields) in &invalid {
        input.extend(format!("{}\n", with(good.clone(), fields.clone())).bytes());
    }
    input.extend(good.to_string().bytes());

    let answers = answers(&input).await;
    assert_eq!(answers.len(), 5 + invalid.len() + 1);
    assert_eq!(answers[0], json!({"legal": ["a1-b1", "a1-a2", "a1-b2"]}));
    assert_eq!(answers.last(), answers.first());
    for (answer, code) in
        answers[1..].iter().zip(["malformed", "malformed", "too_large", "malformed"])
    {
        assert_eq!(answer["error"]["code"], code);
    }
    for (answer, (field, _)) in answers[5..].iter().zip(invalid) {
        assert_has(&answer["error"], json!({"code": "invalid", "field": field}));
        assert!(!text(&answer["error"]["detail"]).is_empty());
    }
}

#[tokio::test]
async fn dou_dizhu_is_answered_without_bids_and_refused_for_the_wrong_seat() {
    let hand: Vec<&str> = "3s 3h 4s 5s 6s 7s 9s 9h 9d Js Qs Ks As Ah 2s 2h B".split(' ').collect();
    let view = json!({"hand": hand, "counts": [18, 17, 17], "landlord": 0, "kitty": ["5h", "5d", "Kh"],
        "history": [{"seat": 0, "action": "play:88"}]});
    let query = json!({"game": "dou-dizhu", "seat": 1, "view": view, "level": "hard", "seed": 3});
    let wrong_seat = with(query.clone(), json!({"seat": 2}));
    let answers = answers(format!("{query}\n{query}\n{wrong_seat}\n").as_bytes()).await;

    assert_eq!(answers[0]["legal"], json!(["pass", "play:99", "play:AA", "play:22"]));
    assert!(answers[0]["legal"].as_array().unwrap().contains(&answers[0]["action"]));
    assert_eq!(answers[0], answers[1]);
    assert_has(&answers[2]["error"], json!({"code": "invalid", "field": "seat"}));
}

#[tokio::test]
async fn fantasy_kill_is_solved_for_any_cards_and_an_impossible_view_is_refused() {
    let card =
        |top: u8, left: u8| json!({"id": "?", "top": top, "right": 5, "bottom": 5, "left": left});
    let held =
        |cell: &str, owner: u8| (cell.to_owned(), json!({"owner": owner, "card": card(5, 5)}));
    let board = ["a1", "b1", "c1", "a2", "b2", "a3", "b3"].into_iter().zip([0, 1, 0, 1, 0, 0, 1]);
    let board: Value = board.map(|(cell, owner)| held(cell, owner)).collect();
    let view = json!({"board": board, "cells": {}, "walls": null, "round": 1,
        "hands": [[card(1, 1)], [card(1, 1), card(1, 10)]]});
    let query =
        json!({"game": "fantasy-kill", "seat": 1, "view": view, "level": "hard", "seed": 3});
    let wrong_seat = with(query.clone(), json!({"seat": 0}));
    let greedy = with(query.clone(), json!({"level": "easy"}));
    let no_walls = with(query.clone(), json!({"options": {"walls": true}}));
    let answers =
        answers(format!("{query}\n{wrong_seat}\n{no_walls}\n{greedy}\n").as_bytes()).await;

    let legal = ["place:0:c2", "place:0:c3", "place:1:c2", "place:1:c3"];
    // On c2 the A takes b2, but its top is a 1, and the last card takes both back.
    assert_has(&answers[3], json!({"legal": legal, "action": "place:1:c2"}));
    assert!(text(&answers[0]["action"]).ends_with("c3"), "{}", answers[0]);
    assert_has(&answers[1]["error"], json!({"code": "invalid", "field": "seat"}));
    assert_has(&answers[2]["error"], json!({"code": "invalid", "field": "view"}));
}
