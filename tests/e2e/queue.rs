//! The queue.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};

use crate::support::*;

/// Rounds are begun by new tickets, so a later pair's match shows that one has passed.
async fn let_a_round_pass(server: &Server) {
    meet("fantasy-kill", &[&server.guest().await, &server.guest().await]).await;
}

#[tokio::test]
async fn two_hundred_users_who_tap_twice_at_once_each_land_in_exactly_one_match() {
    let server = Server::start().await;
    let users: Vec<Client> =
        stream::iter(0..200).map(|_| server.guest()).buffered(20).collect().await;
    let games = [("dou-dizhu", 60), ("gomoku", 50), ("forest-ambush", 50), ("fantasy-kill", 40)];
    let wishes = games.iter().flat_map(|&(game, count)| std::iter::repeat_n(game, count));
    let landed = join_all(users.iter().zip(wishes).map(async |(user, game)| {
        let mut socket = user.socket().await;
        tokio::join!(user.queue(game), user.queue(game));
        let id = text(&socket.answer().await["match"]);
        assert_eq!(user.queue(game).await["match"], id);
        let state = user.look(&id).await;
        assert_has(
            &state,
            json!({"game": game, "status": "playing", "queued": true, "rated": false}),
        );
        assert_eq!(ids_of(&user.items("/me/matches").await.into()), [id.as_str()]);
        (id, state["seats"].as_array().unwrap().len())
    }))
    .await;

    let mut seated = BTreeMap::new();
    landed.into_iter().for_each(|table| *seated.entry(table).or_insert(0) += 1);
    assert!(seated.iter().all(|((_, seats), users)| seats == users));
    assert_eq!((seated.len(), server.database.count("matches").await), (90, 90));
}

#[tokio::test]
async fn a_user_has_one_ticket_which_every_tab_hears_of_and_which_lasts_as_long_as_the_match() {
    let mut server = Server::start().await;
    let (user, other) = (server.guest().await, server.guest().await);
    assert_has(&user.ticket().await, json!({"status": "idle", "match": null}));
    user.post("/queue", json!({"game": "chess"})).await.invalid("game");
    server.anonymous().get("/queue").await.refused(401, "unauthorized");
    for game in ["forest-ambush", " Gomoku", "gomoku"] {
        assert_has(&user.queue(game).await, json!({"status": "waiting", "match": null}));
    }
    other.queue("forest-ambush").await;
    server.crash_and_restart().await;
    let mut tabs = [user.socket().await, user.socket().await];
    let_a_round_pass(&server).await;
    assert_has(&user.ticket().await, json!({"status": "waiting", "game": "gomoku"}));
    assert_eq!(other.delete("/queue").await.ok()["status"], "idle");

    other.queue("gomoku").await;
    let id = other.matched().await;
    for tab in &mut tabs {
        assert_eq!(tab.answer().await, json!({"type": "matched", "match": id}));
    }
    server.crash_and_restart().await;
    for ticket in [user.queue("dou-dizhu").await, user.delete("/queue").await.ok()] {
        assert_has(&ticket, json!({"status": "matched", "match": id}));
    }
    user.until(&id, |it| it["status"] == "playing").await;
    user.command(&id, "resign").await.ok();
    assert_eq!(other.ticket().await["status"], "idle");
    assert_eq!(user.queue("gomoku").await["status"], "waiting");
}

#[tokio::test]
async fn a_ticket_lapses_unless_its_owner_polls_or_has_a_socket() {
    let server = Server::start().await;
    let [gone, polling, connected] =
        [server.guest().await, server.guest().await, server.guest().await];
    let _socket = connected.socket().await;
    for (user, game) in [(&gone, "gomoku"), (&polling, "forest-ambush"), (&connected, "dou-dizhu")]
    {
        user.queue(game).await;
    }
    for _ in 0..2 {
        server.database.execute("UPDATE queue_tickets SET seen_at = seen_at - 8000").await;
        polling.ticket().await;
        let_a_round_pass(&server).await;
    }
    let tickets = join_all([&gone, &polling, &connected].map(Client::ticket)).await;
    let statuses: Vec<String> = tickets.iter().map(|ticket| text(&ticket["status"])).collect();
    assert_eq!(statuses, ["idle", "waiting", "waiting"]);
}

#[tokio::test]
async fn a_block_keeps_two_users_apart_and_a_wide_gap_does_until_one_has_waited() {
    let server = Server::start().await;
    let (fox, wolf) = (server.register("Fox").await, server.register("Wolf").await);
    assert_eq!(wolf.block(&fox).await.status, 204);
    let are_kept_apart = async || {
        tokio::join!(fox.queue("gomoku"), wolf.queue("gomoku"));
        let_a_round_pass(&server).await;
        assert_eq!([&fox.ticket().await["status"], &wolf.ticket().await["status"]], ["waiting"; 2]);
    };
    are_kept_apart().await;

    let user = format!("(SELECT id FROM users WHERE public_id = '{}')", fox.id);
    let rating = format!(
        "INSERT INTO ratings VALUES ({user}, 'gomoku', 9000, 60000000, 60000, 1, 0, FALSE)"
    );
    server.database.execute(&rating).await;
    assert_eq!(wolf.delete(&format!("/me/blocks/{}", fox.id)).await.status, 204);
    are_kept_apart().await;

    server.database.execute("UPDATE queue_tickets SET joined_at = joined_at - 200000").await;
    assert_has(&fox.look(&wolf.matched().await).await, json!({"rated": true, "turn_seconds": 30}));
}

#[tokio::test]
async fn a_queue_match_whose_first_turn_is_missed_is_aborted_and_counts_for_nothing() {
    let mut server = Server::start().await;
    let (fox, wolf) = (server.register("Fox").await, server.register("Wolf").await);
    let pair = Pair::from_queue("gomoku", [&fox, &wolf]).await;
    let state = pair.act(&pair.state().await, "h8").await.ok();
    assert!(state["remaining_ms"].as_u64().unwrap() <= 30_000);
    server.kill().await;
    server.database.execute("UPDATE matches SET turn_seconds = 2").await;
    server.launch().await;

    let end = fox.until(&pair.id, |it| it["status"] == "finished").await;
    assert_eq!(end["result"]["reason"], "aborted");
    assert_has(&fox.record_of("gomoku").await, json!({"win": 0, "lose": 0, "rating": null}));
    assert_eq!(fox.ticket().await["status"], "idle");
}

#[tokio::test]
async fn the_queue_plays_forest_ambush_by_the_dusk_rules() {
    let server = Server::in_process().await;
    let pair = Pair::from_queue(GAME, [&server.guest().await, &server.guest().await]).await;
    assert_eq!(pair.state().await["options"]["rules"], "dusk");
}

#[tokio::test]
async fn dou_dizhu_players_see_each_other_wait_and_one_who_resigns_may_queue_again() {
    let server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "600000")]).await;
    let users = join_all((0..3).map(|_| server.guest())).await;
    assert_eq!(users[0].queue("dou-dizhu").await["others_waiting"], 0);
    assert_eq!(users[1].queue("dou-dizhu").await["others_waiting"], 1);
    assert_eq!(users[0].ticket().await["others_waiting"], 1);

    let (id, players) = meet("dou-dizhu", &users.iter().collect::<Vec<_>>()).await;
    assert_eq!(players[0].command(&id, "resign").await.ok()["status"], "playing");
    let ticket = players[0].queue("gomoku").await;
    assert_has(&ticket, json!({"status": "waiting", "game": "gomoku", "match": null}));
    assert_eq!(players[1].ticket().await["match"], id);
}

#[tokio::test]
async fn two_who_wait_for_dou_dizhu_get_an_unrated_game_with_a_bot_if_both_agree() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let wait_a_while = "UPDATE queue_tickets SET joined_at = joined_at - 10000";
    let accept = async |user: &Client| user.post("/queue/bot-offer", json!({})).await.ok();
    fox.queue("dou-dizhu").await;
    server.database.execute(wait_a_while).await;
    assert_eq!(owl.queue("dou-dizhu").await["bot_offer"], Value::Null);
    assert_eq!(accept(&fox).await["bot_offer"], Value::Null);
    server.database.execute(wait_a_while).await;
    assert_eq!(fox.ticket().await["bot_offer"], json!({"accepted": false}));
    assert_eq!(accept(&fox).await["bot_offer"], json!({"accepted": true}));

    // A yes does not carry over to another wait.
    assert_eq!(fox.queue("gomoku").await["bot_offer"], Value::Null);
    fox.queue("dou-dizhu").await;
    server.database.execute(wait_a_while).await;
    accept(&owl).await;
    assert_has(&fox.ticket().await, json!({"status": "waiting", "bot_offer": {"accepted": false}}));

    accept(&fox).await;
    let id = fox.matched().await;
    assert_eq!(owl.matched().await, id);
    let state = fox.look(&id).await;
    assert_has(&state, json!({"rated": false, "queued": true, "status": "playing"}));
    let bots = state["seats"].as_array().unwrap().iter().filter_map(|seat| seat["bot"].as_str());
    assert_eq!(bots.collect::<Vec<_>>(), ["normal"]);
    let (end, _) = tokio::join!(fox.play_out(&id), owl.play_out(&id));
    assert_eq!(end["result"]["reason"], "rules");
    assert_eq!(server.database.count("rating_changes").await, 0);
}
