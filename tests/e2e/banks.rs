//! Banks and games by the day in the running server, through real outages. The arithmetic is tested
//! on the match machine.

use std::time::Instant;

use match_core::Event;

use crate::support::*;
use crate::verify::verify;

/// A crash is known to within a heartbeat, in the player's favour. The rest is for a busy machine.
const DOUBT_MS: i64 = 2_000;
const ALLOWANCE_MS: i64 = 200;

pub fn bank() -> Value {
    json!({"kind": "bank", "seconds": 60, "increment": 2})
}

/// Gomoku, with the first turns played.
pub async fn pair_with(server: &Server, clock: Value) -> Pair {
    let players = [server.guest().await, server.guest().await];
    let pair = Pair::on_terms(players, json!({"game": "gomoku", "clock": clock})).await;
    pair.open().await;
    pair
}

fn elapsed_ms(since: Instant) -> i64 {
    since.elapsed().as_millis() as i64
}

/// A turn that is running, and how long the server has been down during it.
struct Turn {
    pair: Pair,
    seen_at: Instant,
    remaining_ms: i64,
}

impl Turn {
    async fn of(pair: Pair) -> Self {
        let seen_at = Instant::now();
        let remaining_ms = pair.state().await["remaining_ms"].as_i64().unwrap();
        Self { pair, seen_at, remaining_ms }
    }

    /// The turn has gone on, and has neither paid for the outage nor started over.
    async fn check(&self, at_least_used_ms: i64, down_ms: i64) {
        let state = self.pair.state().await;
        let used = self.remaining_ms - state["remaining_ms"].as_i64().unwrap();
        let expected =
            at_least_used_ms - DOUBT_MS - ALLOWANCE_MS..=elapsed_ms(self.seen_at) - down_ms;
        assert!(used > 0 && expected.contains(&used), "{used} ms is not in {expected:?}");
    }

    async fn given_back_ms(&self, database: &TestDatabase) -> i64 {
        let entries = database.entries_of(&self.pair.id).await;
        let outages = entries.iter().filter(|entry| matches!(entry.event, Event::Outage(0, _)));
        outages.map(|entry| entry.credit().unwrap().as_millis() as i64).sum()
    }
}

#[tokio::test]
async fn a_kill_gives_back_its_own_length_in_memory_or_not_and_the_replay_verifies() {
    let mut server = Server::with(&[("AMBUSH_IDLE_SECONDS", "1")]).await;
    let watched = Turn::of(pair_with(&server, bank()).await).await;
    let _socket = watched.pair.players[0].watch(&watched.pair.id).await;
    let unloaded = Turn::of(pair_with(&server, json!({"kind": " Days", "days": 2})).await).await;
    sleep_ms(3_000).await;
    let has_alarm =
        async || (server.database.count("matches WHERE wake_at > 0").await == 1).then_some(());
    eventually("the slow game has left memory", has_alarm).await;

    server.kill().await;
    sleep_ms(3_000).await;
    server.launch().await;
    // A list knows of the outage without waking the match.
    let listed = unloaded.pair.players[0].items("/me/matches").await.remove(0);
    assert_has(&listed, json!({"clock": {"kind": "days", "days": 2}, "your_turn": true}));
    assert_eq!(unloaded.given_back_ms(&server.database).await, 0);
    for turn in [&watched, &unloaded] {
        turn.check(3_000, 3_000).await;
        assert!(turn.given_back_ms(&server.database).await >= 3_000);
    }
    let again = unloaded.pair.players[0].items("/me/matches").await.remove(0);
    assert_eq!(text(&again["deadline"]), text(&listed["deadline"]));

    let pair = watched.pair;
    let moved = pair.play("h8").await;
    pair.command(1, "resign").await.ok();
    let mut replay = pair.players[0].replay(&pair.id).await;
    assert_eq!(replay["clock"], bank());
    assert_eq!(replay["moments"][3]["bank_ms"][0], moved["seats"][0]["bank_ms"]);
    verify(replay.to_string().as_bytes(), &[]).await.unwrap();
    let mut entries = replay["entries"].as_array_mut().unwrap().iter_mut();
    entries.find(|entry| entry["kind"] == "outage").unwrap()["credit_ms"] = json!(1);
    let refusal = verify(replay.to_string().as_bytes(), &[]).await.unwrap_err();
    assert!(refusal.contains("in the banks"), "{refusal}");
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_costs_no_time() {
    let server = Server::start().await;
    let turn = Turn::of(pair_with(&server, bank()).await).await;
    sleep_ms(1_000).await;
    server.database.refuse_rows("journal_rows", "TRUE").await;
    turn.pair.players[0].act(&turn.pair.id, &json!(2), "h8").await.refused(503, "unavailable");
    sleep_ms(1_500).await;
    server.database.stop_refusing_rows().await;
    turn.check(1_000, 1_500).await;
    assert!(turn.given_back_ms(&server.database).await >= 1_500);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_takeover_gives_back_the_wait_only_to_those_who_needed_the_dead_node() {
    let mut cluster = Cluster::of(2).await;
    let mut moved = pair_with(&cluster.nodes[0], bank()).await;
    moved.players = moved.players.map(|player| player.at(&cluster.nodes[1]));
    let moved = Turn::of(moved).await;
    let untouched = Turn::of(pair_with(&cluster.nodes[1], bank()).await).await;
    let cut_off = Turn::of(pair_with(&cluster.nodes[1], bank()).await).await;
    let _socket = cut_off.pair.players[0].at(&cluster.nodes[0]).watch(&cut_off.pair.id).await;
    sleep_ms(2_500).await;
    cluster.nodes[0].kill().await;

    // The lease has at least four seconds left.
    moved.check(2_500, 3_500).await;
    assert!(moved.given_back_ms(&cluster.database).await >= 3_500);
    untouched.check(2_500 + 3_500, 0).await;
    let is_given_back =
        async || (cut_off.given_back_ms(&cluster.database).await >= 3_500).then_some(());
    eventually("the player who lost their node has the time back", is_given_back).await;
    cut_off.check(2_500, 3_500).await;
}

#[tokio::test]
async fn a_clock_that_makes_no_sense_is_refused_with_the_cause() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    for (clock, turn_seconds, cause) in [
        (json!({"kind": "bank", "seconds": 4}), 0, "5 to 10800"),
        (json!({"kind": "bank", "increment": 3}), 0, "`seconds`"),
        (json!({"kind": "days", "days": 15}), 0, "1 to 14"),
        (json!({"kind": "sand"}), 0, "bank or days"),
        (bank(), 30, "not both"),
    ] {
        let form = json!({"game": GAME, "seats": ["me", "open"], "clock": clock, "turn_seconds": turn_seconds});
        let problem = guest.post("/matches", form).await.refused(422, "invalid");
        assert!(
            problem["field"] == "clock" && text(&problem["detail"]).contains(cause),
            "{problem}"
        );
    }
}
