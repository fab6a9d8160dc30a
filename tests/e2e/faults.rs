//! A database that refuses rows, loses answers and goes away. The runner's own tests lose a
//! commit's answer on either database; the ones here break a real network connection.

use std::time::Instant;

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_bad_row_fails_its_own_match_and_no_other() {
    let server = Server::start().await;
    let pairs = join_all((0..8).map(|_| Pair::without_clock(&server))).await;
    let (unlucky, others) = pairs.split_first().unwrap();
    let (mut watcher, _) = server.anonymous().watch(&unlucky.id).await;
    let start = unlucky.state().await;
    // The others flip from a1 on, and never get this far.
    let has_bad_flip = format!("INSTR(NEW.packed, x'{}') > 0", hex::encode("flip:e4"));
    server.database.refuse_rows("journal_rows", &has_bad_flip).await;

    for round in 1..=5 {
        let flips = join_all(others.iter().map(Pair::flip));
        let (states, refused) = tokio::join!(flips, async {
            unlucky.state().await;
            unlucky.act(&start, "flip:e4").await
        });
        assert!(states.iter().all(|state| state["seq"] == round));
        refused.refused(503, "unavailable");
        assert_eq!(refused.header("retry-after"), "1");
    }
    assert_eq!(unlucky.state().await, start);

    // The flip that was never stored was never shown, so its piece is still a secret.
    server.database.stop_refusing_rows().await;
    insist(async || unlucky.act(&start, "flip:e5").await).await.ok();
    let seen = watcher.state_where(|state| state["seq"] != 0).await;
    assert_eq!(seen["view"]["board"]["e4"], "hidden");
    assert_eq!(server.database.count_entries("action").await, 7 * 5 + 1);
}

#[tokio::test]
async fn an_ending_whose_record_is_refused_is_not_stored_at_all() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    pair.open().await;
    let before = pair.state().await;
    // The winner's record is written first, and must be rolled back with the rest.
    server.database.refuse_rows("records", "NEW.user_id = (SELECT MAX(id) FROM users)").await;
    pair.command(0, "resign").await.refused(503, "unavailable");
    assert_eq!(pair.state().await, before);
    assert_eq!(server.database.count("records").await, 0);
    assert_eq!(server.database.count("matches WHERE status = 'playing'").await, 1);

    server.database.stop_refusing_rows().await;
    insist(async || pair.command(0, "resign").await).await.ok();
    assert_eq!(
        (pair.players[0].tally().await, pair.players[1].tally().await),
        ([0, 1, 0], [1, 0, 0])
    );
}

#[tokio::test]
async fn a_damaged_log_takes_down_only_its_own_match() {
    let mut server = Server::start().await;
    let (damaged, sound) = (Pair::without_clock(&server).await, Pair::without_clock(&server).await);
    damaged.flip().await;
    server.kill().await;
    server.database.unpack_logs().await;
    server
        .database
        .execute("UPDATE match_entries SET detail = 'flip:c3' WHERE kind = 'action'")
        .await;
    server.launch().await;

    damaged.players[0].get(&format!("/matches/{}", damaged.id)).await.refused(500, "internal");
    assert!(server.log().contains("cannot be rebuilt"));
    sound.flip().await;
}

/// On a full disk every busy match may get this far and no further, so that no commit fails.
#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn a_match_that_cannot_be_loaded_stops_the_clocks_of_the_others() {
    let settings = [("AMBUSH_IDLE_SECONDS", "1"), ("AMBUSH_LOG", "ambush=debug")];
    let server = Server::with(&settings).await;
    let unloaded = Pair::without_clock(&server).await;
    server.logged("a match left memory").await;
    let waiting = Pair::with_clock(&server, 60).await;
    let _keeps_it_in_memory = server.anonymous().watch(&waiting.id).await;
    let ms_left = async || waiting.state().await["remaining_ms"].as_u64().unwrap();
    sleep_ms(1000).await;
    let before = ms_left().await;

    let (path, began) = (format!("/matches/{}", unloaded.id), Instant::now());
    let answer = server.database.interrupt_log_read(unloaded.players[0].get(&path)).await;
    answer.refused(503, "unavailable");

    // A short turn starts over after an outage, so the second that had gone is back.
    let after = ms_left().await + began.elapsed().as_millis() as u64;
    assert!(after >= before + 900, "{before} ms became {after} ms");
}

async fn behind_proxy() -> (Server, Proxy) {
    let database = TestDatabase::create().await;
    let proxy = Proxy::before(&database).await;
    (Server::on(database, &[("DATABASE_URL", &proxy.url)]).await, proxy)
}

#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn a_connection_that_breaks_before_a_commits_answer_loses_and_doubles_nothing() {
    let (server, proxy) = behind_proxy().await;
    let pair = Pair::without_clock(&server).await;
    let (mut watcher, start) = server.anonymous().watch(&pair.id).await;

    proxy.lose_next_commit_answer();
    pair.act(&start, "flip:a1").await.refused(503, "unavailable");
    watcher.state_where(|state| state["seq"] == 1).await;
    assert_eq!(insist(async || pair.act(&start, "flip:a1").await).await.ok()["seq"], 1);

    pair.flip().await;
    proxy.lose_next_commit_answer();
    pair.command(0, "resign").await.refused(503, "unavailable");
    watcher.state_where(|state| state["status"] == "finished").await;
    pair.command(0, "resign").await.refused(409, "match_over");
    assert_eq!(pair.players[1].tally().await, [1, 0, 0]);
    let entries = server.database.entries_of(&pair.id).await;
    assert_eq!(["action", "resign"].map(|kind| count_of(&entries, kind)), [2, 1]);
}

#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn an_outage_of_the_database_gives_clear_errors_and_costs_no_time() {
    let (server, proxy) = behind_proxy().await;
    let (tried, waited) = (Pair::with_clock(&server, 4).await, Pair::with_clock(&server, 4).await);
    let start = tried.state().await;
    let mut socket = tried.sides(&start).0.socket().await;
    let nobody = server.anonymous();

    proxy.set_cut(true);
    let act = json!({"type": "act", "id": 1, "match": tried.id, "seq": 0, "action": "flip:a1"});
    assert_eq!(socket.ask(act).await["code"], "unavailable");
    tried.players[0].get("/me").await.refused(503, "unavailable");
    nobody.page("/readyz").await.refused(503, "unavailable");
    assert_eq!(nobody.page("/healthz").await.status, 200);
    sleep_ms(5000).await;
    proxy.set_cut(false);

    for pair in [&tried, &waited] {
        let state = pair.state().await;
        assert_eq!(state["seq"], 0);
        insist(async || pair.act(&state, "flip:a1").await).await.ok();
    }
    assert_eq!(nobody.page("/readyz").await.status, 200);
}
