//! `kill -9`, and what is there afterwards.

use futures_util::future::join_all;
use tokio::sync::Notify;

use crate::support::*;

/// Plays over sockets until the server dies, and gives the actions that it acknowledged.
async fn play_until_cut_off(pair: &Pair, kill_after: Option<(usize, &Notify)>) -> Vec<String> {
    let (red, mut state) = pair.players[0].watch(&pair.id).await;
    let mut sockets = [red, pair.players[1].watch(&pair.id).await.0];
    let mut acknowledged = Vec::new();
    while let Some(turn) = state["turn"].as_u64() {
        let (socket, action) = (&mut sockets[turn as usize], choose(&state));
        let seq = acknowledged.len();
        let act = json!({"type": "act", "id": seq, "match": pair.id, "seq": seq, "action": action});
        if !socket.try_send(act).await {
            break;
        }
        while state["seq"] != seq + 1 {
            match socket.read().await {
                Err(_) => return acknowledged,
                Ok(frame) if frame["type"] == "ack" => {
                    acknowledged.push(action.clone());
                    kill_after
                        .filter(|(moves, _)| *moves == seq + 1)
                        .inspect(|it| it.1.notify_one());
                }
                Ok(mut frame) => state = frame["match"].take(),
            }
        }
    }
    acknowledged
}

#[tokio::test]
async fn every_acknowledged_move_outlives_a_kill_and_nobody_loses_on_time() {
    const TURN_SECONDS: u32 = 5;
    let mut server = Server::start().await;
    let pairs = join_all((0..6).map(|_| Pair::with_clock(&server, TURN_SECONDS))).await;

    // The kill comes just behind one match's twelfth acknowledgement, with the others in mid-move.
    let acked = Notify::new();
    let playing = pairs
        .iter()
        .enumerate()
        .map(|(index, pair)| play_until_cut_off(pair, (index == 0).then_some((12, &acked))));
    let (acknowledged, ()) = tokio::join!(join_all(playing), async {
        acked.notified().await;
        server.kill().await;
    });
    sleep_ms(u64::from(TURN_SECONDS) * 1000 + 500).await;
    server.launch().await;

    join_all(pairs.iter().zip(acknowledged).map(async |(pair, acknowledged)| {
        let resumed = pair.state().await;
        // One more move may have been stored without its acknowledgement getting out.
        let stored = resumed["seq"].as_u64().unwrap() as usize;
        assert!([acknowledged.len(), acknowledged.len() + 1].contains(&stored), "{resumed}");
        assert!(resumed["remaining_ms"].as_u64().unwrap() > 0);
        let first = resumed["first"].as_u64().unwrap() as usize;
        if let Some(last) = acknowledged.last() {
            let seq = acknowledged.len() - 1;
            let retried = pair.players[(first + seq) % 2].act(&pair.id, &json!(seq), last).await;
            assert_eq!(retried.ok()["version"], resumed["version"]);
        }

        let end = pair.play_out().await;
        assert_eq!(end["result"]["reason"], "rules");
        assert!(end["seats"].as_array().unwrap().iter().all(|seat| seat["timeouts"] == 0));
        let replay = pair.players[0].replay(&pair.id).await;
        let entries = replay["entries"].as_array().unwrap().iter();
        let actions: Vec<String> =
            entries.filter_map(|entry| entry.get("action")).map(text).collect();
        assert_eq!(actions[..acknowledged.len()], acknowledged);
        assert_eq!(pair.players[0].tally().await.iter().sum::<i64>(), 1);
    }))
    .await;
}

#[tokio::test]
async fn bots_and_clocks_carry_on_after_a_kill_with_nobody_asking() {
    let mut server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "600000")]).await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    let state = guest.look(&id).await;
    if state["turn"] == 0 {
        guest.act(&id, &state["seq"], "flip:a1").await.ok();
    }
    Pair::with_clock(&server, 2).await;

    server.set("AMBUSH_BOT_DELAY_MS", "0");
    server.crash_and_restart().await;
    for actor in ["bot", "clock"] {
        let has_acted = async || (server.database.count_entries(actor).await > 0).then_some(());
        eventually(actor, has_acted).await;
    }
}

#[tokio::test]
async fn offers_pauses_and_results_outlive_a_kill() {
    let mut server = Server::start().await;
    let pair = Pair::with_clock(&server, 60).await;
    pair.open().await;
    pair.command(1, "offer_pause").await.ok();
    pair.command(0, "accept").await.ok();
    let before = pair.command(0, "offer_draw").await.ok();
    server.crash_and_restart().await;
    assert_eq!(pair.state().await, before);

    pair.command(1, "accept").await.ok();
    let end = pair.state().await;
    server.crash_and_restart().await;
    assert_eq!(pair.state().await, end);
    assert_eq!(pair.players[0].tally().await, [0, 0, 1]);
}

#[tokio::test]
async fn a_kill_in_the_middle_of_a_fold_loses_and_doubles_nothing() {
    let mut server = Server::start().await;
    let (ending, going_on) =
        (Pair::without_clock(&server).await, Pair::without_clock(&server).await);
    ending.open().await;
    let (before, flipped) = (ending.state().await, going_on.flip().await);
    let database = server.database.clone();
    database.slow_folds_down().await;
    let is_folding = async || database.is_folding().await.then_some(());

    // First the fold of one match as it ends, and then that of the whole journal at the next start.
    let mut socket = ending.players[0].socket().await;
    socket.send(json!({"type": "command", "match": ending.id, "command": "resign"})).await;
    eventually("the ending is being folded", is_folding).await;
    server.kill().await;
    eventually("it is rolled back", async || (!database.is_folding().await).then_some(())).await;
    let mut starting = server.command().stderr(std::process::Stdio::null()).spawn().unwrap();
    eventually("the journal is being folded", is_folding).await;
    starting.kill().await.unwrap();
    database.execute("DROP TRIGGER slow_fold").await;
    assert_eq!(database.count("match_logs").await, 0);

    server.launch().await;
    assert_eq!(database.count("journal_rows").await, 0);
    assert_eq!(ending.state().await, before);
    assert_eq!(going_on.state().await["view"], flipped["view"]);
    ending.command(0, "resign").await.ok();
    assert_eq!(ending.players[1].tally().await, [1, 0, 0]);
    assert_eq!(database.count_entries("action").await, 3);
}
