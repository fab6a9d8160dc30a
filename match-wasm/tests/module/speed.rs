//! The figures in `docs/offline.md`. They are processor time, so a busy machine changes little.

use std::fs;

use serde_json::{Value, json};

use crate::engine::{Engine, MODULES, Module, Native};
use crate::table::{Table, against_bots};

const POSITIONS: usize = 12;

/// Seconds on a processor, from Linux's accounts of one thread.
fn thread_seconds(thread: &str) -> f64 {
    let accounts = fs::read_to_string(format!("/proc/{thread}/schedstat")).unwrap();
    accounts.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

/// The `hard` bot's first turns, in as many matches as that takes.
fn positions(game: &str) -> Vec<Value> {
    let mut logs = Vec::new();
    for seed in 1.. {
        let mut native = Native;
        let mut table = Table::create(&mut native, against_bots(game, &json!({}), "hard"), seed);
        while !table.is_over() {
            if !table.latest["bot"].is_null() {
                logs.push(table.log());
            }
            if logs.len() == POSITIONS {
                return logs;
            }
            table.advance(3_000);
        }
    }
    unreachable!()
}

fn nodes_a_second(engine: &mut dyn Engine, thread: &str, logs: &[Value], nodes: u64) -> f64 {
    let mut think = |log: &Value| {
        let asked = json!({"log": log, "budget": {"seed": 1, "nodes": nodes}});
        engine.call("think", asked)["nodes"].as_f64().unwrap()
    };
    // The first round builds the tables, and lets Node optimise the code.
    for log in logs {
        think(log);
    }
    let before = thread_seconds(thread);
    let searched: f64 = logs.iter().map(think).sum();
    searched / (thread_seconds(thread) - before)
}

#[test]
#[ignore = "a measurement, which needs Node and Linux"]
fn print_nodes_a_second() {
    println!("| game | native | {} |", MODULES.join(" | "));
    let games = [
        ("forest-ambush", 1_000_000),
        ("gomoku", 100_000),
        ("dou-dizhu", 50_000),
        ("fantasy-kill", 2_000_000),
    ];
    for (game, nodes) in games {
        let logs = positions(game);
        let native = nodes_a_second(&mut Native, "thread-self", &logs, nodes);
        let [simd, plain] = MODULES.map(|name| {
            let mut module = Module::start(name);
            let thread = module.process_id().to_string();
            nodes_a_second(&mut module, &thread, &logs, nodes)
        });
        println!("| {game} | {native:.0} | {simd:.0} | {plain:.0} |");
    }
}
