//! A match that a test plays through an engine, as the client does.

use serde_json::{Value, json};

use crate::engine::Engine;

pub const START: i64 = 1_800_000_000_000;

pub fn owner() -> Value {
    json!({"id": "fox", "nickname": "Fox"})
}

pub fn context(now: i64, seed: u8) -> Value {
    let fresh =
        json!({"id": format!("local-{seed}"), "seed": hex::encode([seed; 32]), "deck_seed": 5});
    json!({"now": now, "owner": owner(), "cards": {"deck": [], "owned": []}, "fresh": fresh})
}

pub struct Table<'a> {
    pub engine: &'a mut dyn Engine,
    /// The answer to the latest step.
    pub latest: Value,
    pub now: i64,
}

impl<'a> Table<'a> {
    pub fn create(engine: &'a mut dyn Engine, form: Value, seed: u8) -> Self {
        let latest = engine.call("create", json!({"form": form, "context": context(START, seed)}));
        Self { engine, latest, now: START }
    }

    pub fn open(engine: &'a mut dyn Engine, log: Value) -> Self {
        let mut table = Self { engine, latest: json!({"log": log}), now: START };
        table.step(json!("wake")).unwrap();
        table
    }

    pub fn log(&self) -> Value {
        self.latest["log"].clone()
    }

    pub fn snapshot(&self) -> &Value {
        &self.latest["snapshot"]
    }

    pub fn is_over(&self) -> bool {
        self.snapshot()["status"] == "finished"
    }

    pub fn step(&mut self, input: Value) -> Result<(), Value> {
        let arguments =
            json!({"log": self.log(), "input": input, "context": context(self.now, 99)});
        self.latest = self.engine.try_call("step", arguments)?;
        Ok(())
    }

    pub fn act(&mut self, action: &str) -> Result<(), Value> {
        self.step(json!({"request": {"act": {"seq": self.snapshot()["seq"], "action": action}}}))
    }

    pub fn command(&mut self, command: &str) -> Result<(), Value> {
        self.step(json!({"request": {"command": {"command": command}}}))
    }

    /// Has the bot answer if it is asked, and else plays the hint. Each may visit `nodes`.
    pub fn advance(&mut self, nodes: u64) {
        let version = self.snapshot()["version"].clone();
        let asked = json!({"log": self.log(), "budget": {"seed": version, "nodes": nodes}});
        self.now += 1_000;
        if self.latest["bot"].is_null() {
            let hint = self.engine.call("hint", asked);
            self.act(hint["action"].as_str().unwrap()).unwrap();
        } else {
            let reply = self.engine.call("think", asked)["reply"].take();
            self.step(json!({"bot": {"version": version, "reply": reply}})).unwrap();
        }
    }

    pub fn play_to_the_end(&mut self, nodes: u64) {
        while !self.is_over() {
            self.advance(nodes);
        }
    }
}

/// The player in the first seat, and bots of `level` in the others.
pub fn against_bots(game: &str, options: &Value, level: &str) -> Value {
    let mut seats = vec![format!("bot:{level}"); if game == "dou-dizhu" { 3 } else { 2 }];
    seats[0] = "me".to_owned();
    json!({"game": game, "options": options, "seats": seats})
}
