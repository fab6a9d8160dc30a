//! The golden transcripts of `game-core`, played through the modules.

use std::fs;

use serde_json::{Value, json};

use crate::engine::{Compared, Engine, in_repository};
use crate::table::{START, Table, owner};

/// The seed that `game-core/src/suite/transcripts.rs` draws for every transcript.
const SEED: &str = "6af04299a580c702b78413546fea5dc46b62604b918f01f38f0b238c34ecacd5";

#[test]
#[ignore = "needs Node"]
fn the_golden_transcripts_hold() {
    let mut engine = Compared::start();
    for game in engine.call("games", json!({})).as_array().unwrap() {
        let folder = game["id"].as_str().unwrap().replace('-', "_");
        let folder = in_repository(&format!("game-core/src/{folder}/transcripts"));
        let files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
        assert!(!files.is_empty());
        for file in files {
            println!("{}", file.display());
            check(&mut engine, &fs::read_to_string(file).unwrap(), game["seats"].as_u64().unwrap());
        }
    }
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn check(engine: &mut dyn Engine, transcript: &str, seats: u64) {
    let body = transcript.rsplit("---\n").next().unwrap();
    let mut lines = body.lines().filter(|line| !line.is_empty());
    let setup = lines.next().unwrap();
    let deal = parse(lines.next().unwrap().strip_prefix("deal: ").unwrap());
    let mut table = Table::open(engine, empty_log(setup, &deal, seats));
    let mut public = Value::Null;

    for line in lines {
        if let Some(view) = line.strip_prefix("spectator sees ") {
            public = parse(view);
            assert_eq!(view_of(&mut table, None), public);
        } else if let Some((seat, view)) =
            line.strip_prefix("seat ").and_then(|it| it.split_once(" sees "))
        {
            let expected = if view == "the same" { public.clone() } else { parse(view) };
            assert_eq!(view_of(&mut table, seat.parse().ok()), expected);
        } else if let Some(expected) = line.strip_prefix("legal: ") {
            let legal = table.snapshot()["legal"].clone();
            let mut legal: Vec<String> = serde_json::from_value(legal).unwrap();
            legal.sort();
            assert_eq!(legal.join(" "), expected);
        } else if let Some(result) = line.strip_prefix("result: ") {
            assert_eq!(table.snapshot()["result"], parse(result));
        } else {
            play_turn(&mut table, line);
        }
    }
    let replay = json!({"log": table.log(), "owner": owner(), "reveal": true});
    assert_eq!(engine.call("replay", replay)["frames"][0], deal);
}

/// `line` is such as `0. seat 1 bid:2 {}`.
fn play_turn(table: &mut Table<'_>, line: &str) {
    let (turn, effects) = line.split_at(line.find(" {").unwrap());
    let (seat, action) = turn.split_once(". seat ").unwrap().1.split_once(' ').unwrap();
    table.act(action).unwrap();
    let expected =
        json!({"seat": parse(seat), "action": action, "by": "player", "effects": parse(effects)});
    assert_eq!(table.snapshot()["last"], expected);
}

/// One person has every seat. `setup` is such as `gomoku v1 {"rule":"renju"}`.
fn empty_log(setup: &str, deal: &Value, seats: u64) -> Value {
    let [game, version, options] = setup.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{setup} is no setup");
    };
    let brought = |seat| if game == "fantasy-kill" { &deal["hands"][seat] } else { &Value::Null };
    let seats = (0..seats as usize).map(|seat| json!({"bot": null, "brought": brought(seat)}));
    json!({
        "format": 1, "id": "local-1", "game": game, "rules_version": parse(&version[1..]),
        "match_rules": 2, "options": parse(options), "seed": SEED, "turn_seconds": 0,
        "seats": seats.collect::<Vec<_>>(), "carried_points": [], "created_at": START,
        "clock_reset_at": 0, "entries": [],
    })
}

/// What the player would see if bots had all the seats but `own`.
fn view_of(table: &mut Table<'_>, own: Option<usize>) -> Value {
    let mut log = table.log();
    for (seat, occupant) in log["seats"].as_array_mut().unwrap().iter_mut().enumerate() {
        occupant["bot"] = json!((Some(seat) != own).then_some("easy"));
    }
    Table::open(table.engine, log).snapshot()["view"].clone()
}
