//! Playing on from a replay or a record, and the bot's analysis.

use serde_json::{Value, json};

use crate::engine::{Engine, Native};
use crate::table::{Table, against_bots, owner};

fn replay_of(table: &mut Table<'_>) -> Value {
    table.engine.call("replay", json!({"log": table.log(), "owner": owner(), "reveal": true}))
}

/// Without the frames, which the call does not read.
fn start_at(replay: &Value, seq: usize) -> Value {
    let mut start = replay.clone();
    (start["seq"], start["frames"], start["moments"]) = (json!(seq), Value::Null, Value::Null);
    start
}

#[test]
fn every_game_is_studied_from_any_frame_of_its_replay() {
    for game in ["forest-ambush", "gomoku", "dou-dizhu", "fantasy-kill"] {
        let mut engine = Native;
        let mut table = Table::create(&mut engine, against_bots(game, &json!({}), "easy"), 3);
        table.play_to_the_end(100);
        let replay = replay_of(&mut table);
        let frames = replay["frames"].as_array().unwrap();
        for seq in (0..frames.len()).step_by(3).chain([frames.len() - 1]) {
            let study = Native.call("study", json!({"start": start_at(&replay, seq), "moves": []}));
            assert_eq!(study["revealed"], frames[seq], "{game} {seq}");
            assert_eq!(study["position"]["turn"], replay["moments"][seq]["turn"]);
        }

        let start = start_at(&replay, 4);
        let analysis = Native.call("analyse", json!({"start": start, "moves": []}));
        let (best, line) =
            (analysis["best"].as_array().unwrap(), analysis["line"].as_array().unwrap());
        let chances: Vec<f64> = best.iter().map(|it| it["chance"].as_f64().unwrap()).collect();
        assert!((1..=3).contains(&best.len()) && chances.iter().rev().is_sorted(), "{best:?}");
        assert_eq!(analysis["seat"], replay["moments"][4]["turn"]);
        // The line is played for every seat in turn.
        let moves: Vec<&Value> = line.iter().map(|frame| &frame["last"]["action"]).collect();
        assert!(moves.len() > 1 && *moves[0] == best[0]["action"]);
        let study = Native.call("study", json!({"start": start, "moves": moves}));
        assert_eq!(study["position"]["turn"], line[line.len() - 1]["turn"]);
    }
}

#[test]
fn a_resigned_match_with_an_undo_can_be_played_on() {
    let mut engine = Native;
    let mut table = Table::create(&mut engine, against_bots("gomoku", &json!({}), "easy"), 3);
    for _ in 0..4 {
        table.advance(100);
    }
    table.command("offer_undo").unwrap();
    table.command("resign").unwrap();
    let start = replay_of(&mut table);
    let position =
        Native.call("study", json!({"start": start, "moves": ["a1"]}))["position"].take();
    assert_eq!(position["view"]["moves"].as_array().unwrap().len(), 3);
    assert_eq!((&position["turn"], &position["result"]), (&json!(1), &Value::Null));
}

#[test]
fn a_pasted_list_is_opened_analysed_and_exported() {
    let record = Native.call("read_record", json!({"text": "1. H8 G8 2. I8 a1 3. J8 a3 4. K8"}));
    let start = json!({"game": "gomoku", "options": record["options"]});
    let best =
        Native.call("analyse", json!({"start": start, "moves": record["moves"]}))["best"].take();
    assert_eq!(best[0]["action"], "l8");
    assert!(best[1]["chance"].as_f64().unwrap() < 0.001, "any other move loses: {best}");

    let export = json!({"format": "psq", "moves": record["moves"], "players": ["Fox", "Owl"]});
    let again = Native.call("read_record", Native.call("write_record", export));
    assert_eq!((&again["format"], &again["moves"]), (&json!("psq"), &record["moves"]));
    assert_eq!(again["players"], json!(["Fox", "Owl"]));

    let refusal = Native.try_call("read_record", json!({"text": "h8 h8"})).unwrap_err();
    assert_eq!((&refusal["reason"], &refusal["move"]), (&json!("occupied"), &json!(2)));
}

#[test]
fn with_no_time_an_analysis_still_has_a_move() {
    let call = json!({"analyse": {"start": {"game": "gomoku"}, "moves": ["h8", "i9", "h9"]}});
    let answer: Value = match_wasm::answer(&call.to_string(), &|| true).parse().unwrap();
    let lengths = ["best", "line"].map(|it| answer["ok"][it].as_array().unwrap().len());
    assert_eq!(lengths, [1, 1]);
}
