//! Playing the committed puzzles, rightly and wrongly.

use serde_json::{Value, json};

use crate::engine::{Engine, Native, in_repository};

const GAMES: [&str; 4] = ["forest-ambush", "gomoku", "dou-dizhu", "fantasy-kill"];

fn puzzles(game: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(in_repository(&format!("web/puzzles/{game}.json"))).unwrap();
    serde_json::from_str(&text).unwrap()
}

fn play(game: &str, puzzle: &Value, moves: &[Value]) -> Result<Value, Value> {
    Native.try_call("puzzle", json!({"game": game, "puzzle": puzzle, "moves": moves}))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn the_hints_solve_every_puzzle_and_the_frames_show_its_solution() {
    for (game, puzzle) in
        GAMES.iter().flat_map(|game| puzzles(game).into_iter().map(move |it| (game, it)))
    {
        let (mut moves, mut shown) = (Vec::new(), Vec::new());
        let mut answer = play(game, &puzzle, &moves).unwrap();
        assert_eq!(answer["position"]["view"], puzzle["view"], "{game} {}", puzzle["id"]);
        while answer["status"] == "playing" {
            assert!(list(&answer["position"]["legal"]).contains(&answer["hint"]));
            moves.push(answer["hint"].take());
            answer = play(game, &puzzle, &moves).unwrap();
            shown.extend(list(&answer["frames"]).iter().map(|it| it["last"]["action"].clone()));
        }
        assert_eq!((&answer["status"], &json!(shown)), (&json!("solved"), &puzzle["solution"]));
        assert_eq!(answer["position"]["legal"], json!([]));
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_then_taken_back() {
    for game in GAMES {
        for puzzle in puzzles(game).iter().step_by(5) {
            let start = play(game, puzzle, &[]).unwrap();
            let wrong = list(&start["position"]["legal"]).iter().find(|it| **it != start["hint"]);
            let answer = play(game, puzzle, &[wrong.unwrap().clone()]).unwrap();
            assert_eq!(
                (&answer["status"], &answer["position"]),
                (&json!("wrong"), &start["position"])
            );
            let frames = list(&answer["frames"]);
            assert_eq!(Some(&frames[0]["last"]["action"]), wrong);

            let (goal, end) = (&puzzle["goal"], &frames[frames.len() - 1]);
            let seat = puzzle["seat"].as_u64().unwrap() as usize;
            let winners = end["result"]["winners"].as_array();
            assert!(
                winners.is_none_or(|it| !it.contains(&puzzle["seat"])),
                "{game} {}",
                puzzle["id"]
            );
            if goal["kind"] == "defend" {
                assert_eq!(winners, Some(&vec![json!(1 - seat)]));
            } else if winners.is_none() {
                assert_eq!(json!(frames.len() / 2), goal["moves"], "the moves are used up");
            }
            if let Some(points) = goal["points"].as_i64().filter(|_| winners.is_none()) {
                let score = |view: &Value, seat: usize| view["scores"][seat].as_i64().unwrap();
                let lead = |view: &Value| score(view, seat) - score(view, 1 - seat);
                assert!(lead(&end["view"]) - lead(&puzzle["view"]) < points);
            }
        }
    }
}

#[test]
fn what_is_no_try_is_refused() {
    let puzzle = &puzzles("gomoku")[0];
    let refusal = play("gomoku", puzzle, &[puzzle["view"]["moves"][0].clone()]).unwrap_err();
    assert_eq!([&refusal["code"], &refusal["reason"]], ["illegal_action", "occupied"]);
    let too_many = [puzzle["solution"][0].clone(), json!("a1")];
    assert_eq!(play("gomoku", puzzle, &too_many).unwrap_err()["field"], "moves");

    let mut closed = puzzles("dou-dizhu").swap_remove(0);
    closed["view"]["hands"] = Value::Null;
    assert_eq!(play("dou-dizhu", &closed, &[]).unwrap_err()["field"], "puzzle");
}
