//! What this crate adds to `match-core`.

use std::fs;

use serde_json::{Value, json};

use crate::engine::{Engine, Native, in_repository};
use crate::table::{START, Table, against_bots, context};

fn gomoku(seats: [&str; 2], turn_seconds: u32) -> Value {
    json!({"game": "gomoku", "seats": seats, "turn_seconds": turn_seconds})
}

fn card_ids(seat: &Value) -> Vec<&str> {
    seat["brought"].as_array().unwrap().iter().map(|card| card["id"].as_str().unwrap()).collect()
}

/// Never edit these files: devices hold logs like them. A new format adds its own.
#[test]
fn stored_logs_open_as_they_were_left_and_play_to_their_end() {
    let files = fs::read_dir(in_repository("match-wasm/tests/stored")).unwrap();
    let files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 4);
    for file in files {
        let stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let mut native = Native;
        let mut table = Table::open(&mut native, stored["kept"]["log"].clone());
        for (field, expected) in stored["shows"].as_object().unwrap() {
            let mut shown = table.snapshot()[field].clone();
            // A view may have gained fields since.
            if let Value::Object(fields) = &mut shown {
                fields.retain(|name, _| expected.get(name).is_some());
            }
            assert_eq!(&shown, expected, "{field} in {}", file.display());
        }
        table.play_to_the_end(100);
    }
}

#[test]
fn a_damaged_log_and_one_from_a_later_release_are_refused_with_the_cause() {
    let log = Table::create(&mut Native, gomoku(["me", "me"], 0), 1).log();
    for (field, value, cause) in [
        ("format", json!(4), "format 4"),
        ("rules_version", json!(9), "no rules version 9"),
        ("seed", json!("00"), "seed"),
        ("seats", json!([]), "seats"),
        ("entries", json!([{"at": 0, "by": "server", "kind": "eclipse"}]), "entry 1"),
    ] {
        let mut log = log.clone();
        log[field] = value;
        let step = json!({"log": log, "input": "tick", "context": context(START, 1)});
        let refusal = Native.try_call("step", step).unwrap_err();
        assert_eq!(refusal["code"], "unreadable_log");
        assert!(refusal["detail"].as_str().unwrap().contains(cause), "{refusal}");
    }
}

#[test]
fn a_match_with_an_open_seat_is_refused() {
    let create = json!({"form": gomoku(["me", "open"], 0), "context": context(START, 1)});
    assert_eq!(Native.try_call("create", create).unwrap_err()["field"], "seats");
}

#[test]
fn time_in_which_the_app_was_closed_is_not_charged() {
    let mut native = Native;
    let mut table = Table::create(&mut native, gomoku(["me", "me"], 5), 1);
    table.now += 365 * 86_400_000;
    table.step(json!("wake")).unwrap();
    table.now += 4_000;
    table.step(json!("tick")).unwrap();
    assert_eq!(table.snapshot()["remaining_ms"], 1_000);
    assert_eq!(table.latest["due_at"], table.now + 1_000);

    table.now += 1_000;
    table.step(json!("tick")).unwrap();
    assert_eq!(table.log()["entries"][1]["kind"], "timeout");
}

#[test]
fn a_bank_pays_only_for_turns_that_the_app_stayed_open_for() {
    let clock = json!({"kind": "bank", "seconds": 10, "increment": 1});
    let form = json!({"game": "gomoku", "seats": ["me", "me"], "clock": clock});
    let mut native = Native;
    let mut table = Table::create(&mut native, form, 1);
    table.now += 86_400_000;
    table.step(json!("wake")).unwrap();
    table.now += 4_200;
    table.step(json!({"request": {"act": {"seq": 0, "action": "h8"}}})).unwrap();
    table.step(json!("tick")).unwrap();
    assert_eq!(table.snapshot()["clock"], clock);
    assert_eq!(table.snapshot()["seats"][0]["bank_ms"], 7_000);
}

#[test]
fn a_match_is_never_abandoned_and_its_times_never_go_back() {
    let mut native = Native;
    let mut table = Table::create(&mut native, gomoku(["me", "me"], 0), 1);
    table.now -= 86_400_000;
    table.act("h8").unwrap();
    assert_eq!(table.log()["entries"][1]["at"], START);

    table.now += 3_650 * 86_400_000;
    table.step(json!("tick")).unwrap();
    assert!(!table.is_over() && table.latest["due_at"].is_null());
}

#[test]
fn a_bots_reply_to_an_earlier_log_changes_nothing() {
    let mut native = Native;
    let mut table = Table::create(&mut native, gomoku(["bot:easy", "me"], 0), 1);
    let reply = |action| json!({"bot": {"version": 1, "reply": {"play": action}}});
    table.step(reply("h8")).unwrap();
    table.act("a1").unwrap();
    table.step(reply("h9")).unwrap();
    assert_eq!(table.snapshot()["view"]["moves"], json!(["h8", "a1"]));
}

#[test]
fn a_very_long_log_can_only_be_ended_and_stays_within_the_servers_limits() {
    let mut native = Native;
    let mut log = Table::create(&mut native, gomoku(["me", "me"], 0), 1).log();
    let entries = log["entries"].as_array_mut().unwrap();
    for _ in 0..1_000 {
        entries.extend([
            json!({"at": START, "by": "player", "kind": "offer", "seat": 0, "detail": "pause"}),
            json!({"at": START, "by": "server", "kind": "pause"}),
            json!({"at": START, "by": "player", "kind": "resume", "seat": 0}),
        ]);
    }
    let mut table = Table::open(&mut native, log);
    table.act("h8").unwrap();
    assert_eq!(table.command("offer_undo").unwrap_err()["reason"], "too_many_entries");
    table.command("resign").unwrap();
    let upload = json!({"log": table.log()});
    assert!(native.call("upload", upload).to_string().len() < (1 << 20) * 3 / 5);
}

#[test]
fn nothing_is_staked_and_the_kept_deck_is_dealt() {
    let form = against_bots("fantasy-kill", &json!({"trade": "all", "same": true}), "easy");
    let mut context = context(START, 1);
    context["cards"]["deck"] = json!(["ember-fox", "retired-card", "ember-fox", "bell-cat"]);
    let log = Native.call("create", json!({"form": form, "context": context}))["log"].take();
    assert_eq!((&log["options"]["trade"], &log["options"]["same"]), (&json!("none"), &json!(true)));
    let deck = card_ids(&log["seats"][0]);
    assert_eq!((&deck[..3], deck.len()), (&["ember-fox", "ember-fox", "bell-cat"][..], 5));
}

#[test]
fn a_random_hand_is_drawn_from_the_kept_collection() {
    let form = against_bots("fantasy-kill", &json!({"random": true}), "easy");
    let mut context = context(START, 1);
    context["cards"] = json!({"deck": vec!["bell-cat"; 5], "owned": vec!["ember-fox"; 9]});
    let log = Native.call("create", json!({"form": form, "context": context}))["log"].take();
    assert_eq!(card_ids(&log["seats"][0]), ["ember-fox"; 5]);
}

#[test]
fn a_rematch_carries_the_points_and_is_no_part_of_the_upload() {
    let mut native = Native;
    let mut table = Table::create(&mut native, against_bots("dou-dizhu", &json!({}), "easy"), 1);
    table.play_to_the_end(100);
    let before = table.engine.call("upload", json!({"log": table.log()}));
    table.command("rematch").unwrap();

    let (next, points) = (&table.latest["rematch"], &table.snapshot()["result"]["scores"][0]);
    assert_eq!(table.snapshot()["rematch"], next["log"]["id"]);
    assert_eq!(&next["snapshot"]["seats"][0]["total"], points);
    assert_ne!(next["log"]["seed"], table.log()["seed"]);
    assert_eq!(table.engine.call("upload", json!({"log": table.log()})), before);
}

#[test]
fn a_review_grows_by_one_move_until_it_is_done() {
    let mut native = Native;
    let mut table = Table::create(&mut native, gomoku(["me", "bot:easy"], 0), 1);
    (0..4).for_each(|_| table.advance(100));
    table.command("resign").unwrap();
    let log = table.log();
    let review = |seat, moves: &Value| {
        let asked = json!({"log": log, "seat": seat, "moves": moves, "grade_next": true});
        Native.try_call("review", asked)
    };
    let first = review(0, &json!([])).unwrap();
    let second = review(0, &first["moves"]).unwrap();
    assert_eq!([&first["status"], &second["status"]], ["working", "done"]);
    assert_eq!(second["moves"][0], first["moves"][0]);
    assert_eq!(review(1, &json!([])).unwrap_err()["code"], "forbidden");
}
