//! A match outlives the node that ran it.

use futures_util::future::join_all;

use crate::support::*;

const TURN_SECONDS: u32 = 4;

async fn entries(cluster: &Cluster, id: &str, kind_or_actor: &str) -> usize {
    count_of(&cluster.database.entries_of(id).await, kind_or_actor)
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_dead_nodes_clocks_bots_and_watches_go_on_unasked_and_no_time_is_charged() {
    let mut cluster = Cluster::with(2, &[("AMBUSH_BOT_DELAY_MS", "2000")]).await;
    let guest = cluster.nodes[0].guest().await;
    let _online = guest.socket().await;
    cluster.until_online(&[1], 1).await;
    let watched = cluster.pair_at([1, 1], TURN_SECONDS).await;
    let (mut socket, _) = cluster.nodes[1].anonymous().watch(&watched.id).await;
    let unwatched = cluster.pair_at([1, 1], TURN_SECONDS).await;
    let form = json!({"game": "gomoku", "seats": ["bot:easy", "me"]});
    let bot_to_move = text(&guest.post("/matches", form).await.created()["id"]);
    cluster.nodes[0].kill().await;

    let refusal = watched.players[0].get(&format!("/matches/{}", watched.id)).await;
    assert_eq!(refusal.refused(503, "unavailable")["reason"], "node_unreachable");
    // By now the turn would have run out.
    let resumed = socket.state_where(|_| true).await;
    assert!(resumed["seq"] == 0 && resumed["remaining_ms"].as_u64() > Some(3000), "{resumed}");
    let taken_over = async || (cluster.claims_of(1).await == 3).then_some(());
    eventually("all three are taken over", taken_over).await;
    assert_eq!(entries(&cluster, &unwatched.id, "clock").await, 0);

    for (id, who) in [(&bot_to_move, "bot"), (&unwatched.id, "clock")] {
        let has_acted = async || (entries(&cluster, id, who).await > 0).then_some(());
        eventually(who, has_acted).await;
    }
    cluster.until_online(&[1], 0).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_node_that_froze_in_a_transaction_neither_blocks_its_match_nor_answers_for_it() {
    let cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([1, 1], 0).await;
    let quiet = cluster.pair_at([1, 1], 0).await;
    let state = pair.state().await;
    let (mut sleeper, _) = pair.sides(&state).0.at(&cluster.nodes[0]).watch(&pair.id).await;
    let (mut onlooker, _) = cluster.nodes[0].anonymous().watch(&quiet.id).await;

    // The node is frozen with its claim locked and its move written, just before the commit.
    let held_up = cluster.database.hold_up_moves().await;
    sleeper.send(json!({"type": "act", "match": pair.id, "seq": 0, "action": "flip:a1"})).await;
    let waiting = "information_schema.processlist WHERE db = DATABASE() AND state LIKE 'Waiting%'";
    let is_writing = async || (cluster.database.count(waiting).await > 0).then_some(());
    eventually("the move is on its way", is_writing).await;
    cluster.nodes[0].signal("STOP").await;
    drop(held_up);

    cluster.until_without_matches(0).await;
    assert_eq!(pair.act(&pair.state().await, "flip:e5").await.ok()["seq"], 1);
    quiet.flip().await;
    let (asker, path) = (quiet.players[0].at(&cluster.nodes[0]), format!("/matches/{}", quiet.id));
    let (first_look, ()) = tokio::join!(asker.get(&path), cluster.nodes[0].signal("CONT"));
    assert!(first_look.status == 503 || first_look.ok()["seq"] == 1, "{}", first_look.body);

    assert_eq!(sleeper.answer().await["code"], "unavailable");
    assert_eq!(sleeper.state_where(|it| it["seq"] == 1).await["last"]["action"], "flip:e5");
    onlooker.state_where(|state| state["seq"] == 1).await;
    assert_eq!(entries(&cluster, &pair.id, "action").await, 1);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_frozen_node_wakes_to_a_journal_that_has_moved_on_and_takes_the_match_back_whole() {
    let mut cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([1, 1], 0).await;
    pair.open().await;
    let state = pair.state().await;
    let (mut sleeper, _) = pair.sides(&state).0.at(&cluster.nodes[0]).watch(&pair.id).await;
    let rows_of_frozen = format!(
        "journal_rows r JOIN journals j ON j.id = r.journal_id WHERE j.writer = {}",
        cluster.id_of(0).await
    );
    assert!(cluster.database.count(&rows_of_frozen).await >= 2);
    cluster.nodes[0].signal("STOP").await;
    sleeper.send(json!({"type": "act", "match": pair.id, "seq": 2, "action": "flip:e5"})).await;

    cluster.until_without_matches(0).await;
    assert_eq!(cluster.database.count(&rows_of_frozen).await, 0);
    pair.flip().await;
    let moved_on = pair.flip().await;
    cluster.nodes[0].signal("CONT").await;
    assert_eq!(sleeper.answer().await["type"], "error");
    assert_eq!(sleeper.state_where(|it| it["seq"] == 4).await["view"], moved_on["view"]);

    // It still remembers the tail that it had before it froze.
    cluster.nodes[1].stop().await;
    let players = pair.players.each_ref().map(|player| player.at(&cluster.nodes[0]));
    let pair = Pair { id: pair.id, players };
    assert_eq!(pair.flip().await["seq"], 5);
    pair.command(0, "resign").await.ok();
    assert_eq!(entries(&cluster, &pair.id, "action").await, 5);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_write_from_an_older_epoch_fails_even_if_its_node_suspects_nothing() {
    let cluster = Cluster::with(2, &[("AMBUSH_IDLE_SECONDS", "1")]).await;
    let (lost, kept) = (cluster.pair_at([0, 0], 0).await, cluster.pair_at([0, 0], 0).await);
    // A claim never ends with entries in the journal. Leaving memory folds them.
    cluster.until_without_matches(0).await;
    let _watching = (lost.players[0].watch(&lost.id).await, kept.players[0].watch(&kept.id).await);
    let (state, row) = (lost.state().await, cluster.database.row_of(&lost.id).await);
    cluster.database.execute(&format!("DELETE FROM claims WHERE match_id = {row}")).await;
    let _on_the_other = lost.players[1].at(&cluster.nodes[1]).watch(&lost.id).await;

    let (refusal, _) = tokio::join!(lost.act(&state, "flip:a1"), kept.flip());
    refusal.refused(503, "unavailable");
    assert_eq!(entries(&cluster, &lost.id, "action").await, 0);
    assert_eq!(lost.act(&state, "flip:a1").await.ok()["seq"], 1);
    assert_eq!((cluster.claims_of(0).await, cluster.claims_of(1).await), (1, 1));
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_match_that_nobody_wants_any_more_is_not_claimed_again() {
    let mut cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([0, 0], 0).await;
    pair.command(0, "resign").await.ok();
    let mut sockets = Vec::new();
    for player in &pair.players {
        sockets.push(player.watch(&pair.id).await.0);
    }
    // This leaves node 1 forwarding for nobody.
    pair.players[0].at(&cluster.nodes[1]).look(&pair.id).await;
    let epoch = cluster.database.number("SELECT epoch FROM claims").await;

    // Both leave before the match has let go of its claim.
    cluster.nodes[0].signal("STOP").await;
    drop(sockets);
    cluster.nodes[0].signal("CONT").await;
    cluster.until_without_matches(0).await;
    cluster.nodes[0].stop().await;
    Pair::without_clock(&cluster.nodes[1]).await;
    assert_eq!(cluster.database.number("SELECT MAX(epoch) FROM claims").await, epoch + 1);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_node_that_is_told_to_stop_costs_players_on_other_nodes_nothing() {
    let mut cluster = Cluster::of(3).await;
    let pairs = join_all((0..8).map(|_| cluster.pair_at([1, 2], 0))).await;
    let (mut leaver, _) = pairs[0].players[0].at(&cluster.nodes[0]).watch(&pairs[0].id).await;
    let has_stopped = std::cell::Cell::new(false);
    // Any refusal fails `Pair`.
    let play = join_all(pairs.iter().map(async |pair| {
        let (mut socket, mut state) = pair.players[0].watch(&pair.id).await;
        while !has_stopped.get() && state["status"] == "playing" {
            state = pair.act(&state, &choose(&state)).await.ok();
        }
        socket.state_where(|shown| shown["seq"] == state["seq"]).await;
        state["seq"].as_u64().unwrap()
    }));
    let (moves, ()) = tokio::join!(play, async {
        leaver.state_where(|state| state["seq"].as_u64() > Some(1)).await;
        tokio::join!(cluster.nodes[0].stop(), async {
            assert_eq!(leaver.close_code().await, 1012)
        });
        has_stopped.set(true);
    });
    assert!(moves.iter().all(|&moves| moves > 1), "{moves:?}");
    assert_eq!(cluster.database.count("nodes").await, 2);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_site_goes_from_one_node_to_several_and_back_with_its_clocks_running() {
    let mut alone = Server::start().await;
    let pair = Pair::with_clock(&alone, 2).await;
    pair.open().await;
    alone.kill().await;
    let mut cluster = Cluster::on(alone.database.clone(), 1, &[]).await;
    let times_out = async |cluster: &Cluster| {
        let timeouts = async || entries(cluster, &pair.id, "clock").await;
        let before = timeouts().await;
        eventually("a turn runs out", async || (timeouts().await > before).then_some(())).await;
    };
    times_out(&cluster).await;
    cluster.nodes[0].kill().await;
    alone.launch().await;
    assert_eq!(cluster.database.count("claims").await, 0);
    times_out(&cluster).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_node_whose_connections_to_mysql_fall_silent_opens_new_ones_and_plays_on() {
    let database = std::sync::Arc::new(TestDatabase::create().await);
    let proxy = Proxy::before(&database).await;
    let cluster = Cluster::on(database, 1, &[("DATABASE_URL", &proxy.url)]).await;
    let pair = cluster.pair_at([0, 0], 0).await;
    let state = pair.flip().await;
    let (mut socket, _) = pair.sides(&state).0.watch(&pair.id).await;

    // A move over an open socket goes straight to the writer, whose connection is still trusted.
    proxy.silence_connections();
    let action = choose(&state);
    let act = json!({"type": "act", "id": 1, "match": pair.id, "seq": 1, "action": action});
    socket.ask(act).await;
    assert_eq!(insist(async || pair.act(&state, &action).await).await.ok()["seq"], 2);
    assert_eq!(entries(&cluster, &pair.id, "action").await, 2);
    let gave_all_up = async || (proxy.silent_connections() == 0).then_some(());
    eventually("no silent connection keeps its place", gave_all_up).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_node_serves_nothing_while_one_runs_that_could_not_read_its_logs() {
    let mut cluster = Cluster::of(2).await;
    cluster.nodes[1].stop().await;
    cluster.database.execute("UPDATE nodes SET log_format = 1").await;
    let [older, newer] = &mut cluster.nodes[..] else { unreachable!() };
    let has_stopped = std::cell::Cell::new(false);
    let launch = async {
        newer.launch().await;
        assert!(has_stopped.get(), "it did not wait");
    };
    tokio::join!(launch, async {
        sleep_ms(1500).await;
        has_stopped.set(true);
        older.stop().await;
    });
    Pair::without_clock(newer).await.flip().await;
}
