//! Deadlines in the running server. The arithmetic is tested on the match machine, without waiting.

use crate::support::*;

async fn until_stored(server: &Server, rows: &str) {
    eventually(rows, async || (server.database.count(rows).await > 0).then_some(())).await;
}

#[tokio::test]
async fn a_timeout_passes_the_turn_and_watchers_see_it() {
    let server = Server::start().await;
    let pair = Pair::with_clock(&server, 2).await;
    pair.open().await;
    let (mut socket, start) = server.anonymous().watch(&pair.id).await;
    assert!((1..=2000).contains(&start["remaining_ms"].as_u64().unwrap()));

    let passed = socket.state_where(|state| state["seq"] == 3).await;
    assert_has(&passed["last"], json!({"seat": start["turn"], "action": "pass", "by": "clock"}));
    assert_eq!(passed["seats"][start["turn"].as_u64().unwrap() as usize]["timeouts"], 1);
    // The clock's pass is not the player's, so this is no retry.
    pair.act(&start, "pass").await.refused(409, "stale");
}

#[tokio::test]
async fn deadlines_fire_while_nobody_is_there_and_the_match_is_out_of_memory() {
    let settings = [("AMBUSH_IDLE_SECONDS", "1"), ("AMBUSH_LOG", "ambush=debug")];
    let server = Server::with(&settings).await;
    let guest = server.guest().await;
    let created = guest.create(json!({"seats": ["me", "bot:easy"], "turn_seconds": 3})).await;

    until_stored(&server, "matches WHERE status = 'finished'").await;
    assert!(server.log().matches("a match left memory").count() >= 2);
    let end = guest.look(&text(&created["id"])).await;
    assert_has(&end["result"], json!({"winners": [1], "reason": "timeout"}));
    assert_eq!(end["seats"][0]["timeouts"], 3);
    assert_eq!(guest.tally().await, [0, 1, 0]);
}

#[tokio::test]
async fn an_idle_match_leaves_memory_and_comes_back_with_its_clock_still_running() {
    let settings = [("AMBUSH_IDLE_SECONDS", "1"), ("AMBUSH_LOG", "ambush=debug")];
    let server = Server::with(&settings).await;
    let pair = Pair::with_clock(&server, 600).await;
    pair.flip().await;
    let mut before = pair.command(0, "offer_draw").await.ok();
    server.logged("a match left memory").await;

    let mut after = pair.state().await;
    let [then, now] =
        [&mut before, &mut after].map(|it| it["remaining_ms"].take().as_u64().unwrap());
    assert!(now <= then - 900, "{then} ms became {now} ms");
    assert_eq!(after, before);
}

#[tokio::test]
async fn an_abandoned_match_is_aborted_without_a_record() {
    let server =
        Server::with(&[("AMBUSH_IDLE_SECONDS", "1"), ("AMBUSH_ABANDON_SECONDS", "3")]).await;
    let guest = server.guest().await;
    guest.create(json!({"seats": ["me", "open"]})).await;
    guest.against_bot().await;
    guest.command(&guest.against_bot().await, "offer_pause").await.ok();

    let all_aborted =
        async || server.database.count("matches WHERE end_reason = 'aborted'").await == 3;
    eventually("all three are aborted", async || all_aborted().await.then_some(())).await;
    assert_eq!(server.database.count("matches WHERE ended_at < created_at + 3000").await, 0);
    assert_eq!(guest.tally().await, [0, 0, 0]);
}

#[cfg(unix)]
#[tokio::test]
async fn nobody_is_charged_for_the_time_that_the_server_was_frozen() {
    let server = Server::start().await;
    let pair = Pair::with_clock(&server, 3).await;
    let banked = crate::banks::pair_with(&server, crate::banks::bank()).await;
    server.signal("STOP").await;
    sleep_ms(4000).await;
    server.signal("CONT").await;

    let state = pair.state().await;
    assert_eq!(state["seq"], 0);
    pair.act(&state, "flip:a1").await.ok();
    assert!(banked.state().await["remaining_ms"].as_u64() > Some(62_000 - 3_000));
}
