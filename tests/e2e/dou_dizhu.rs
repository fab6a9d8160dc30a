//! Dou Dizhu through the API: three seats, secrets, auto-play, records and the running total.

use crate::support::*;

async fn create(client: &Client, seats: [&str; 3], turn_seconds: u32) -> Value {
    let form = json!({"game": "dou-dizhu", "seats": seats, "turn_seconds": turn_seconds});
    client.post("/matches", form).await.created()
}

fn of_seats(state: &Value, field: &str) -> Value {
    field_of_each(&state["seats"], field)
}

#[tokio::test]
async fn three_people_finish_a_deal_and_none_is_sent_anothers_cards_before_the_end() {
    let server = Server::start().await;
    let trio = Trio::new(&server, 0).await;
    let mut sockets = Vec::new();
    for viewer in trio.players.iter().chain([&server.anonymous()]) {
        sockets.push(viewer.watch(&trio.id).await.0);
    }
    trio.make_landlord().await;
    let end = trio.play_out().await;

    let path = format!("/matches/{}/replay?reveal=true", trio.id);
    let frames = trio.players[0].get(&path).await.ok()["frames"].take();
    for (viewer, socket) in sockets.iter_mut().enumerate() {
        socket.state_where(|state| state["status"] == "finished").await;
        let mut checked = 0;
        for text in &socket.received {
            let state = text.parse::<Value>().unwrap()["match"].take();
            if state["status"] != "playing" {
                continue;
            }
            let truth = &frames[seat(&state["seq"])];
            let kitty = truth["kitty"].as_array().unwrap();
            let others = (0..3).filter(|&other| other != viewer);
            let held = others.flat_map(|other| truth["hands"][other].as_array().unwrap());
            let is_public = |card| state["seq"] != 0 && kitty.contains(card);
            for card in held.chain(kitty).filter(|&card| !is_public(card)) {
                assert!(!text.contains(&card.to_string()), "{card} reached {viewer}: {text}");
                checked += 1;
            }
        }
        assert!(checked > 50);
    }

    let scores = end["result"]["scores"].as_array().unwrap();
    assert_eq!(scores.iter().map(|it| it.as_i64().unwrap()).sum::<i64>(), 0);
    for (player, score) in trio.players.iter().zip(scores) {
        let won = i64::from(score.as_i64().unwrap() > 0);
        let expected = json!({"win": won, "lose": 1 - won, "player_score": score});
        assert_has(&player.record_of("dou-dizhu").await, expected);
    }
}

#[tokio::test]
async fn the_cards_that_a_player_names_are_the_ones_gone_after_a_crash() {
    let mut server = Server::start().await;
    let trio = Trio::new(&server, 0).await;
    let landlord = &trio.players[trio.make_landlord().await];
    trio.act("pass").await.illegal("must_lead");
    // Twenty cards always hold a pair, so the rank alone would not say which card is meant.
    let hand: Vec<String> =
        trio.state().await["view"]["hand"].as_array().unwrap().iter().map(text).collect();
    let card = &hand.windows(2).find(|pair| pair[0][..1] == pair[1][..1]).unwrap()[1];
    let played = trio.act(&format!("ＰＬＡＹ：{card}")).await.ok();
    let canonical = format!("play:{}", &card[..1]);
    assert_has(
        &played["last"],
        json!({"action": canonical, "effects": {"cards": [card], "kind": "solo"}}),
    );

    server.crash_and_restart().await;
    assert_eq!(landlord.act(&trio.id, &json!(1), &canonical).await.ok()["view"], played["view"]);
    trio.play_out().await;
    let entries = landlord.replay(&trio.id).await["entries"].take();
    assert!(entries.as_array().unwrap().iter().any(|it| it["action"] == format!("play:{card}")));
}

#[tokio::test]
async fn the_total_runs_on_through_rematches_and_restarts() {
    let mut server = Server::start().await;
    let mut trio = Trio::new(&server, 0).await;
    let mut totals = [0; 3];
    for _ in 0..2 {
        trio.make_landlord().await;
        assert_eq!(of_seats(&trio.state().await, "total"), json!(totals));
        let end = trio.play_out().await;
        for (seat, total) in totals.iter_mut().enumerate() {
            *total += end["result"]["scores"][seat].as_i64().unwrap();
            trio.players[seat].command(&trio.id, "rematch").await.ok();
        }
        assert_eq!(of_seats(&end, "total"), json!(totals));
        trio.id = text(&trio.state().await["rematch"]);
        server.crash_and_restart().await;
    }
}

#[tokio::test]
async fn a_timeout_hands_the_seat_to_a_bot_that_waits_five_times_its_delay() {
    let server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "100")]).await;
    let trio = Trio::new(&server, 2).await;
    let landlord = trio.make_landlord().await;
    for peasant in [1, 2] {
        trio.players[(landlord + peasant) % 3].command(&trio.id, "autoplay_on").await.ok();
    }
    let (mut socket, _) = trio.players[landlord].watch(&trio.id).await;
    socket.state_where(|it| it["seats"][landlord]["timeouts"] == 1).await;
    let is_covered = |it: &Value| it["last"]["seat"] == landlord && it["last"]["by"] == "bot";
    let covered = socket.state_where(is_covered).await;
    // The entries that are moves, of which the first is the bid.
    let mut moves = server.database.entries_of(&trio.id).await;
    moves.retain(|entry| ["action", "timeout"].contains(&entry.event.kind()));
    assert!(moves[4].at.0 - moves[3].at.0 >= 495);
    assert_has(&covered["seats"][landlord], json!({"autoplay": true, "timeouts": 1}));

    let back = trio.players[landlord].command(&trio.id, "autoplay_off").await.ok();
    assert_eq!(back["seats"][landlord]["autoplay"], false);
    assert_eq!(back["view"]["hand"].as_array().unwrap().len(), back["view"]["counts"][landlord]);
}

#[tokio::test]
async fn a_seat_that_resigns_is_played_on_and_loses_even_if_its_side_wins() {
    let mut server = Server::start().await;
    let trio = Trio::new(&server, 0).await;
    trio.make_landlord().await;
    for player in &trio.players[..2] {
        player.command(&trio.id, "resign").await.ok();
    }
    trio.players[0].command(&trio.id, "autoplay_off").await.illegal("resigned");
    server.crash_and_restart().await;
    trio.players[2].until(&trio.id, |_| true).await;
    trio.players[2].command(&trio.id, "resign").await.ok();

    let end = trio.players[0].until(&trio.id, |it| it["status"] == "finished").await;
    assert_eq!(of_seats(&end, "resigned"), json!([true, true, true]));
    assert_ne!(end["result"]["winners"], json!([]));
    let listed = trio.players[0].items("/me/matches").await.remove(0);
    assert_eq!(
        (&listed["result"], &listed["seats"][0]["resigned"]),
        (&end["result"], &json!(true))
    );
    for (seat, player) in trio.players.iter().enumerate() {
        let expected = json!({"win": 0, "lose": 1, "player_score": end["result"]["scores"][seat]});
        assert_has(&player.record_of("dou-dizhu").await, expected);
    }
}

#[tokio::test]
async fn a_guest_may_leave_and_bots_fill_the_table_and_score_for_the_computer() {
    let server = Server::with(&[("AMBUSH_BOT_THINK_MS", "10")]).await;
    let (host, guest) = (server.guest().await, server.guest().await);
    let created = create(&host, ["open", "me", "open"], 0).await;
    let id = text(&created["id"]);
    assert_has(&guest.join(&created["code"]).await.ok(), json!({"you": 0, "status": "waiting"}));
    assert_has(&guest.command(&id, "leave").await.ok(), json!({"you": null, "status": "waiting"}));
    host.command_with(&id, json!({"command": "fill_bots", "level": "hard"})).await.ok();
    for command in ["offer_draw", "offer_undo"] {
        host.command(&id, command).await.illegal("not_in_this_game");
    }

    let state = host.until(&id, |it| it["turn"] == 1).await;
    let hint = host.get(&format!("/matches/{id}/hint")).await.ok();
    let legal = state["legal"].as_array().unwrap();
    assert!(legal.contains(&hint["action"]));
    // The highest bid, if the bidding is still open, so that the match cannot abort.
    host.act(&id, &state["seq"], &text(legal.last().unwrap())).await.ok();
    host.command(&id, "autoplay_on").await.ok();
    let score =
        host.until(&id, |it| it["status"] == "finished").await["result"]["scores"][1].take();
    let expected = json!({"player_score": score, "computer_score": -score.as_i64().unwrap()});
    assert_has(&host.record_of("dou-dizhu").await, expected);
    assert!(!server.log().contains("a bot failed"));
}

#[tokio::test]
async fn a_match_in_which_nobody_bids_three_times_is_aborted_without_a_record() {
    let server = Server::start().await;
    let trio = Trio::new(&server, 0).await;
    for passes in 1..9 {
        let state = trio.act("pass").await.ok();
        assert_eq!(state["view"]["deal"], 1 + passes / 3);
        assert_eq!(state["last"]["effects"]["redeal"] == true, passes % 3 == 0);
    }
    assert_eq!(trio.act("pass").await.ok()["result"]["reason"], "aborted");
    assert_has(&trio.players[0].record_of("dou-dizhu").await, json!({"lose": 0, "draw": 0}));
}
