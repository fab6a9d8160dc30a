//! What keeps ratings and cards from being farmed, and the queue from being spoilt.

use crate::support::*;

async fn rating_changes(server: &Server) -> i64 {
    server.database.count("rating_changes").await
}

/// Resigns a match from the queue without having moved.
async fn walk_out(leaver: &Client, other: &Client) {
    leaver.command(&Pair::from_queue("gomoku", [leaver, other]).await.id, "resign").await.ok();
}

#[tokio::test]
async fn a_match_is_rated_only_once_each_has_moved() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let unplayed = Pair::from_queue("gomoku", [&fox, &owl]).await;
    owl.command(&unplayed.id, "resign").await.ok();
    let (bear, deer) = (server.register("Bear").await, server.register("Deer").await);
    let half_played = Pair::from_queue("gomoku", [&bear, &deer]).await;
    half_played.play("h8").await;
    half_played.command(1, "resign").await.ok();
    assert_eq!(rating_changes(&server).await, 0);
    assert!(fox.items("/leaderboards/gomoku").await.is_empty());
}

#[tokio::test]
async fn the_same_two_are_rated_three_times_a_day() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let play = async |game, other: &Client| {
        let pair = Pair::from_queue(game, [&fox, other]).await;
        pair.open_and_resign(0).await.ok()["rated"] == true
    };
    for game in ["gomoku", GAME, "gomoku"] {
        assert!(play(game, &owl).await);
    }
    assert!(!play(GAME, &owl).await);
    assert_eq!(rating_changes(&server).await, 6);
    assert!(play(GAME, &server.register("Bear").await).await);
    server.database.execute("UPDATE rating_changes SET made_at = made_at - 86400000").await;
    assert!(play(GAME, &owl).await);
}

#[tokio::test]
async fn a_provisional_rating_is_marked_and_told_how_many_games_it_needs() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let board = async |user: &Client| user.get("/leaderboards/gomoku?established=true").await.ok();
    assert_eq!(board(&fox).await["matches_needed"], 10);
    Pair::from_queue("gomoku", [&fox, &owl]).await.open_and_resign(0).await.ok();
    assert!(fox.items("/leaderboards/gomoku").await.iter().all(|it| it["provisional"] == true));
    assert_eq!(fox.record_of("gomoku").await["provisional"], true);
    assert_has(&board(&fox).await, json!({"items": [], "me": null, "matches_needed": 9}));

    let own = format!("(SELECT id FROM users WHERE public_id = '{}')", fox.id);
    let sure = format!("UPDATE ratings SET deviation = 90000000 WHERE user_id = {own}");
    server.database.execute(&sure).await;
    let established = board(&fox).await;
    assert_has(&established["me"], json!({"rank": 1, "provisional": false}));
    assert_eq!(established["items"], json!([established["me"]]));
    assert_eq!(established.get("matches_needed"), None);
    fox.get("/leaderboards/gomoku?established=perhaps").await.invalid("established");
}

#[tokio::test]
async fn a_deleted_player_holds_no_rank_even_while_their_last_match_goes_on() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let pair = Pair::from_queue("gomoku", [&fox, &owl]).await;
    pair.open().await;
    owl.command(&pair.id, "resign").await.ok();
    let trio = Trio::of([fox.clone(), owl.clone(), server.guest().await], 0).await;
    trio.make_landlord().await;
    fox.post("/me/delete", json!({"password": PASSWORD})).await.done();
    assert_eq!(owl.look(&trio.id).await["status"], "playing");
    let board = owl.get("/leaderboards/gomoku").await.ok();
    assert_eq!((&board["items"], &board["me"]["rank"]), (&json!([board["me"]]), &json!(1)));
}

#[tokio::test]
async fn a_leaver_is_warned_then_waits_and_finished_games_make_up_for_it() {
    let server = Server::in_process().await;
    let (leaver, other) = (server.guest().await, server.guest().await);
    let serve_the_wait = async |seconds: u64| {
        let refusal = leaver.post("/queue", json!({"game": "gomoku"})).await;
        assert_eq!(refusal.refused(429, "rate_limited")["reason"], "left_matches");
        let wait: u64 = refusal.header("retry-after").parse().unwrap();
        assert!((seconds - 20..=seconds + 1).contains(&wait), "{wait}");
        let earlier = format!("UPDATE queue_leavers SET left_at = left_at - {seconds}000");
        server.database.execute(&earlier).await;
    };
    walk_out(&leaver, &other).await;
    assert_eq!(leaver.queue("gomoku").await["left_matches"], 1);
    walk_out(&leaver, &other).await;
    leaver.against_bot().await;
    serve_the_wait(60).await;
    walk_out(&leaver, &other).await;
    serve_the_wait(120).await;
    assert_eq!(leaver.get("/me/data").await.ok()["left_matches"], 3);

    for _ in 0..3 {
        let pair = Pair::from_queue("gomoku", [&leaver, &other]).await;
        pair.open().await;
        leaver.command(&pair.id, "resign").await.ok();
    }
    assert_eq!(leaver.queue("gomoku").await.get("left_matches"), None);
    assert_eq!(other.queue(GAME).await.get("left_matches"), None);
}

#[tokio::test]
async fn each_player_has_a_few_offers_of_each_kind_in_a_turn() {
    let server = Server::in_process().await;
    let pair = Pair::without_clock(&server).await;
    for _ in 0..3 {
        pair.command(0, "offer_draw").await.ok();
        pair.command(1, "decline").await.ok();
    }
    pair.command(0, "offer_draw").await.illegal("too_many_offers");
    for (seat, offer) in [(0, "offer_pause"), (1, "offer_draw")] {
        pair.command(seat, offer).await.ok();
        pair.command(1 - seat, "decline").await.ok();
    }
    pair.flip().await;
    pair.command(0, "offer_draw").await.ok();
}

#[tokio::test]
async fn a_fresh_account_that_resigns_at_once_gives_no_card() {
    let server = Server::in_process().await;
    let farmer = server.guest().await;
    for _ in 0..4 {
        let pair = Pair::at_cards([&farmer, &server.guest().await], json!({"trade": "all"})).await;
        let start = pair.state().await;
        if start["turn"] == 0 {
            pair.act(&start, &choose(&start)).await.ok();
        }
        assert_eq!(pair.command(1, "resign").await.ok()["result"]["reason"], "aborted");
    }
    assert_eq!(farmer.winnings().await, "");
}

#[tokio::test]
async fn a_ban_ends_live_matches_at_no_cost_to_the_others() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (cheat, owl) = (server.register("Fox").await, server.register("Owl").await);
    let collector = server.collector(&["ember-fox"]).await;
    let rated = Pair::from_queue("gomoku", [&cheat, &owl]).await;
    let staked = Pair::at_cards([&cheat, &collector], json!({"trade": "all"})).await;
    let trio = Trio::of([cheat.clone(), owl.clone(), collector.clone()], 0).await;
    rated.open().await;
    staked.open().await;
    trio.make_landlord().await;

    admin.moderate(&cheat, "ban", json!({"reason": "cheating"})).await.done();
    for id in [&rated.id, &staked.id, &trio.id] {
        assert_eq!(owl.look(id).await["result"]["reason"], "aborted");
    }
    assert_eq!(server.database.count("records").await + rating_changes(&server).await, 0);
    assert_eq!(collector.winnings().await, "ember-fox:1");
    assert_eq!(collector.count_cards("staked").await, Owned::new());
    assert_eq!(owl.queue("gomoku").await.get("left_matches"), None);
}
