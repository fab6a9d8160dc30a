//! Whole matches in which the modules must give native code's every answer.

use game_core::GameId;
use serde_json::{Value, json};

use crate::engine::{Compared, Engine};
use crate::table::{Table, against_bots, owner};

const NODES: u64 = 3_000;

/// Each level plays a whole match against the hints, so every choice and its nodes are compared.
fn compare_matches(game: &str, option_sets: &[Value]) {
    let mut engine = Compared::start();
    for options in option_sets {
        for (seed, level) in (1..).zip(["easy", "normal", "hard"]) {
            let mut table = Table::create(&mut engine, against_bots(game, options, level), seed);
            table.play_to_the_end(NODES);
            table.command("rematch").unwrap();
            let log = table.log();
            engine.call("replay", json!({"log": log, "owner": owner(), "reveal": true}));
            engine.call("upload", json!({"log": log}));
            if level == "hard" {
                let review = json!({"log": log, "seat": 0, "moves": [], "grade_next": true});
                assert_eq!(engine.call("review", review)["moves"].as_array().unwrap().len(), 1);
            }
        }
    }
}

#[test]
#[ignore = "needs Node"]
fn forest_ambush_bots_choose_alike() {
    compare_matches("forest-ambush", &[json!({}), json!({"rules": "dusk"})]);
}

#[test]
#[ignore = "needs Node"]
fn gomoku_bots_choose_alike() {
    compare_matches("gomoku", &[json!({}), json!({"rule": "renju", "opening": "swap2"})]);
}

#[test]
#[ignore = "needs Node"]
fn dou_dizhu_bots_choose_alike() {
    compare_matches("dou-dizhu", &[json!({}), json!({"bidding": "rob", "doubling": true})]);
}

#[test]
#[ignore = "needs Node"]
fn fantasy_kill_bots_choose_alike() {
    let tricky = json!({"open": false, "random": true, "same": true, "plus": true, "walls": true});
    compare_matches("fantasy-kill", &[json!({}), tricky]);
}

/// Every rung is asked at each of the bot's first turns, and its choice and nodes are compared.
#[test]
#[ignore = "needs Node"]
fn every_rung_chooses_alike() {
    let mut engine = Compared::start();
    let defaults = GameId::ALL.iter().map(|&game| (game, json!({})));
    let others = [
        (GameId::FantasyKill, json!({"open": false})),
        (GameId::Gomoku, json!({"opening": "swap2"})),
        (GameId::DouDizhu, json!({"bidding": "rob", "doubling": true})),
    ];
    for (game, options) in defaults.chain(others) {
        let mut table = Table::create(&mut engine, against_bots(game.name(), &options, "easy"), 1);
        for seed in 0..9 {
            if !table.latest["bot"].is_null() {
                for level in game.info().ladder {
                    let asked =
                        json!({"log": table.log(), "budget": {"seed": seed, "level": level}});
                    table.engine.call("think", asked);
                }
            }
            table.advance(NODES);
        }
    }
}

#[test]
#[ignore = "needs Node"]
fn lists_clocks_commands_and_refusals_are_alike() {
    let mut engine = Compared::start();
    engine.call("games", json!({}));
    engine.call("cards", json!({}));
    let form = json!({"game": "gomoku", "seats": ["me", "bot:hard"], "turn_seconds": 5});
    let mut table = Table::create(&mut engine, form, 1);
    table.act("z99").unwrap_err();
    (0..4).for_each(|_| table.advance(NODES));
    for command in ["offer_undo", "offer_pause", "resume", "offer_draw"] {
        table.command(command).unwrap();
    }
    table.now += 60_000;
    table.step(json!("wake")).unwrap();
    table.advance(NODES);
    while !table.is_over() {
        table.now += 60_000;
        match table.latest["bot"] {
            Value::Null => table.step(json!("tick")).unwrap(),
            _ => table.advance(NODES),
        }
    }
    table.command("resign").unwrap_err();
}
