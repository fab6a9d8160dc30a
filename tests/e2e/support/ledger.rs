//! What players were told, and the check that the server kept its word.

use std::collections::{BTreeMap, HashMap};

use game_core::{GameId, Setup};

use super::{Client, TestDatabase, Value, json, text};

/// For each match, by id: what was acknowledged, in order.
#[derive(Default)]
pub struct Ledger(pub BTreeMap<String, Vec<Acknowledged>>);

#[derive(Debug, PartialEq)]
pub struct Acknowledged {
    pub seat: u64,
    /// The `seq` that it led to.
    pub seq: u64,
    /// `None` for a resignation.
    pub action: Option<String>,
}

/// Wins, losses, draws and points.
type Tally = [i64; 4];

impl Ledger {
    /// Every match must be over, and every request must have been sent until it was answered.
    pub async fn check(&self, database: &TestDatabase, users: &[Client]) {
        let mut earned: HashMap<(String, String), Tally> = HashMap::new();
        for (id, acknowledged) in &self.0 {
            let replay = users[0].replay(id).await;
            assert_eq!(&logged_by_players(&replay), acknowledged, "lost or doubled in {id}");
            for (user, tally) in tallies(&replay) {
                let sum = earned.entry((user, text(&replay["game"]))).or_default();
                *sum = std::array::from_fn(|column| sum[column] + tally[column]);
            }
        }
        for user in users {
            for record in user.items("/me/records").await {
                let stored = ["win", "lose", "draw", "player_score"];
                let stored: Tally = stored.map(|field| record[field].as_i64().unwrap());
                let expected = earned.remove(&(user.id.clone(), text(&record["game"])));
                assert_eq!(stored, expected.unwrap_or_default(), "not settled once: {record}");
            }
        }
        for rows in ["matches", "matches WHERE status = 'finished'"] {
            assert_eq!(database.count(rows).await, self.0.len() as i64, "{rows}");
        }
        assert_eq!(database.count_entries("clock").await, 0);
    }
}

fn logged_by_players(replay: &Value) -> Vec<Acknowledged> {
    let game = GameId::from_name(&text(&replay["game"])).unwrap();
    let setup = Setup::new(game, &replay["options"]).unwrap();
    let is_move = |entry: &&Value| entry["by"] == "player" && entry["kind"] != "join";
    let read = |entry: &Value| Acknowledged {
        seat: entry["seat"].as_u64().unwrap(),
        seq: entry["seq"].as_u64().unwrap(),
        action: entry["action"].as_str().map(|action| setup.canonical(action).unwrap()),
    };
    replay["entries"].as_array().unwrap().iter().filter(is_move).map(read).collect()
}

/// What each person earned. The server works a replay's result out from the log alone.
fn tallies(replay: &Value) -> Vec<(String, Tally)> {
    let (result, entries) = (&replay["result"], replay["entries"].as_array().unwrap());
    let winners = result["winners"].as_array().unwrap();
    let seats = replay["seats"].as_array().unwrap();
    let has_sent = |seat: usize, kind: &str| {
        entries.iter().any(|it| it["kind"] == kind && it["seat"] == seat && it["by"] == "player")
    };
    let people: Vec<usize> = (0..seats.len()).filter(|&it| seats[it]["bot"].is_null()).collect();
    let counts = people.len() == 1
        || people.iter().all(|&seat| has_sent(seat, "action") || has_sent(seat, "resign"))
        // Nobody here lets a turn run out, so a hand that has ended had a landlord.
        || replay["game"] == "dou-dizhu";
    let tally = |(seat, who): (usize, &Value)| {
        let resigned = has_sent(seat, "resign");
        if !(resigned || counts && (people.len() == 1 || has_sent(seat, "action"))) {
            return None;
        }
        let won = !resigned && winners.contains(&json!(seat));
        let drew = !resigned && winners.is_empty();
        let points = result["scores"][seat].as_i64().unwrap();
        let tally = [won.into(), (!won && !drew).into(), drew.into(), points];
        Some((who["user_id"].as_str()?.to_owned(), tally))
    };
    seats.iter().enumerate().filter_map(tally).collect()
}
