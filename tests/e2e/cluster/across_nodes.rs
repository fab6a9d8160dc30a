//! One match, with its players and spectators on different nodes.

use futures_util::future::join_all;

use crate::support::*;
use crate::{following, patches};

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn each_watcher_gets_what_the_owner_would_show_them_and_nobody_elses_hand() {
    let cluster = Cluster::of(2).await;
    let (owner, other) = (&cluster.nodes[0], &cluster.nodes[1]);
    let players = join_all((0..3).map(|_| owner.guest())).await;
    let form = json!({"game": "dou-dizhu", "seats": ["me", "open", "open"], "turn_seconds": 0});
    let created = players[0].post("/matches", form).await.created();
    let id = text(&created["id"]);

    // Two of them watch before they sit down.
    let watchers = [&players[..], &[owner.guest().await, owner.anonymous()]].concat();
    let mut sockets = Vec::new();
    for watcher in &watchers {
        sockets.push(watcher.at(other).watch(&id).await.0);
    }
    for player in &players[1..] {
        player.at(other).join(&created["code"]).await.ok();
    }
    for (watcher, socket) in watchers.iter().zip(&mut sockets) {
        let shown = socket.state_where(|state| state["status"] == "playing").await;
        assert_eq!(shown, watcher.look(&id).await);
        assert_eq!(shown, watcher.at(other).look(&id).await);
    }
    assert_eq!((cluster.claims_of(0).await, cluster.claims_of(1).await), (1, 0));

    // A newcomer's state goes to nobody else, and a player who goes is missed.
    let (_, first) = players[1].at(other).watch(&id).await;
    assert_eq!(first["you"], 1);
    sockets.remove(2);
    let next = sockets[0].state_where(|_| true).await;
    let connected = [0, 1, 2].map(|seat| next["seats"][seat]["connected"] == true);
    assert_eq!(connected, [true, true, false]);
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_game_is_played_to_its_rematch_with_every_kind_of_request_forwarded() {
    let cluster = Cluster::with(2, &[("AMBUSH_IDLE_SECONDS", "2")]).await;
    let pair = cluster.pair_at([1, 1], 0).await;
    let (mut at_owner, state) = pair.players[0].at(&cluster.nodes[0]).watch(&pair.id).await;
    let (mover, waiter) = pair.sides(&state);
    let (mut socket, _) = mover.watch(&pair.id).await;

    let act = json!({"type": "act", "id": 7, "match": pair.id, "seq": 0, "action": "flip:a1"});
    assert_eq!(socket.try_ask(act).await.unwrap(), json!({"type": "ack", "id": 7, "seq": 1}));
    assert_eq!(socket.read().await.unwrap()["match"]["seq"], 1);
    let refusal = waiter.act(&pair.id, &json!(1), "flip:a1").await.refused(422, "illegal_action");
    let direct = waiter.at(&cluster.nodes[0]).act(&pair.id, &json!(1), "flip:a1").await;
    assert_eq!(refusal, direct.refused(422, "illegal_action"));

    let talk = format!("/matches/{}/talk", pair.id);
    waiter.post(&talk, json!({"phrase": "hello"})).await.done();
    for socket in [&mut socket, &mut at_owner] {
        assert_has(&socket.answer().await, json!({"type": "said", "phrase": "hello"}));
    }
    let (mut bystander, _) = cluster.nodes[1].anonymous().watch(&pair.id).await;
    mover.put(&format!("/me/blocks/{}", waiter.id), json!({})).await.done();
    waiter.post(&talk, json!({"phrase": "oops"})).await.done();
    assert_eq!(bystander.answer().await["phrase"], "oops");
    assert_eq!(socket.ask(json!({"type": "ping"})).await["type"], "pong");

    mover.delete(&format!("/me/blocks/{}", waiter.id)).await.done();
    pair.command(0, "resign").await.ok();
    pair.command(0, "rematch").await.ok();
    let next = text(&pair.command(1, "rematch").await.ok()["rematch"]);
    assert_eq!(mover.look(&next).await["status"], "playing");

    // With the last watcher, the matches leave memory and nobody keeps a claim.
    drop((socket, at_owner, bystander));
    cluster.until_without_matches(0).await;
    cluster.until_without_matches(1).await;
    assert_eq!(mover.look(&pair.id).await["status"], "finished");
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn hints_renames_and_an_administrators_abort_reach_a_match_on_another_node() {
    let cluster = Cluster::of(2).await;
    let player = cluster.nodes[0].register("Fox").await;
    let form = json!({"game": "gomoku", "seats": ["me", "bot:easy"]});
    let id = text(&player.post("/matches", form).await.created()["id"]);
    let player = player.at(&cluster.nodes[1]);
    let (mut socket, state) = player.watch(&id).await;

    let hint = player.get(&format!("/matches/{id}/hint")).await.ok();
    assert!(state["legal"].as_array().unwrap().contains(&hint["action"]), "{hint}");
    player.put("/me/nickname", json!({"nickname": "Vixen"})).await.ok();
    socket.state_where(|state| state["seats"][0]["nickname"] == "Vixen").await;

    let admin = cluster.nodes[1].administrator().await;
    admin.post(&format!("/admin/matches/{id}/abort"), json!({"reason": "a test"})).await.done();
    socket.state_where(|state| state["result"]["reason"] == "aborted").await;
    assert_has(&admin.items("/admin/audit").await[0], json!({"action": "abort_match"}));
    player.get("/matches/aaaaaaaaaaaaaaaaaaaa").await.refused(404, "not_found");
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_host_hears_of_a_table_that_another_node_runs() {
    let cluster = Cluster::of(2).await;
    let (host, friend) = (cluster.nodes[0].guest().await, cluster.nodes[0].guest().await);
    let created = following::invite_to_gomoku(&host).await;
    friend.look(&text(&created["id"])).await;
    assert_eq!(cluster.claims_of(0).await, 1);
    following::check_news_reaches(&host.at(&cluster.nodes[1]), &friend, &created).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn patches_are_forwarded() {
    let cluster = Cluster::of(2).await;
    patches::watch_every_game(&cluster.nodes[0], &cluster.nodes[1]).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn every_node_knows_whose_turn_it_is_while_the_moves_are_in_one_nodes_journal() {
    let cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([0, 0], 0).await;
    for _ in 0..2 {
        let state = pair.flip().await;
        let (mover, waiter) = pair.sides(&state);
        for node in &cluster.nodes {
            assert_eq!(mover.at(node).items("/me/matches").await[0]["your_turn"], true);
            assert_eq!(waiter.at(node).items("/me/matches").await[0]["your_turn"], false);
        }
    }
}
