//! Swap2, calling and robbing, and doubling, wherever a match can be played.

use game_core::gomoku_records::Record;

use crate::support::*;

fn swap2() -> Value {
    json!({"rule": "renju", "opening": "swap2"})
}

fn rob_and_double() -> Value {
    json!({"bidding": "rob", "doubling": true})
}

#[tokio::test]
async fn after_a_swap_the_tournament_and_the_records_name_the_right_winner() {
    let server = Server::in_process().await;
    let cup = Tournament::started(&server, 2, json!({"rounds": 1, "options": swap2()})).await;
    let game = cup.round(1).await.remove(0);
    let offered = game.play("h8 a1 i8").await;
    assert_eq!(offered["turn"], 1);
    assert_has(&offered["view"], json!({"black": null, "step": "choose"}));
    game.players[1].act(&game.id, &offered["seq"], "a2").await.illegal("must_choose");
    let ended = game.play("take:black a3 j8 a5 k8 a7 l8").await;
    assert_eq!(ended["view"]["black"], 1);
    assert_eq!(ended["result"]["winners"], json!([1]));
    assert_eq!(cup.until_finished().await["standings"][0]["user_id"], game.players[1].id);

    let [white, black] = [0, 1].map(|seat| Some(text(&ended["seats"][seat]["nickname"])));
    for format in ["sgf", "psq"] {
        let path = format!("/matches/{}/replay?format={format}", game.id);
        let (record, _) = Record::read(&server.anonymous().get(&path).await.body).unwrap();
        assert_eq!(record.moves().join(" "), "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        assert_eq!(record.players, [black.clone(), white.clone()]);
    }
}

#[tokio::test]
async fn a_record_gives_a_resignation_to_the_colour_and_not_to_the_seat() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let form = json!({"game": "gomoku", "seats": ["me", "open"], "options": swap2()});
    let created = user.post("/matches", form).await.created();
    let game = Pair { id: text(&created["id"]), players: [user, server.guest().await] };
    game.players[1].join(&created["code"]).await.ok();
    game.play("h8 a1 i8 take:black a3").await;
    game.command(1, "resign").await.ok();
    let sgf = game.players[0].get(&format!("/matches/{}/replay?format=sgf", game.id)).await;
    assert!(sgf.body.contains("RE[W+]"), "{}", sgf.body);
}

#[tokio::test]
async fn an_arena_of_dou_dizhu_counts_the_robs_and_doubles() {
    let server = Server::in_process().await;
    let form =
        json!({"format": "arena", "minutes": 5, "game": "dou-dizhu", "options": rob_and_double()});
    let cup = Tournament::started(&server, 3, form).await;
    let table = cup.look().await["pairings"][0].take();
    let players = [0, 1, 2].map(|seat| cup.player(&table["user_ids"][seat]).clone());
    let hand = Trio { id: text(&table["match"]), players };
    for action in ["call", "rob", "pass", "rob", "double", "pass", "pass"] {
        let state = hand.players[0].look(&hand.id).await;
        hand.players[seat(&state["turn"])].act(&hand.id, &state["seq"], action).await.ok();
    }
    let ended = hand.play_out().await;
    assert_eq!(ended["view"]["bid"], 4);
    let landlord = seat(&ended["view"]["landlord"]);
    cup.until(|it| it["round"] == 2).await;
    let mut points = Vec::new();
    for step in 0..3 {
        let standing = cup.standing(&hand.players[(landlord + step) % 3]).await;
        points.push(standing["points"].as_f64().unwrap());
    }
    let stake = ended["view"]["multiplier"].as_f64().unwrap();
    let stake = if ended["view"]["spring"] == true { 2.0 * stake } else { stake };
    let stakes: Vec<f64> = points.iter().map(|it| it * points[0].signum() / stake).collect();
    assert_eq!(stakes, [3.0, -2.0, -1.0]);
}

#[tokio::test]
async fn a_match_against_bots_survives_a_restart_and_is_taken_as_an_offline_one() {
    let mut server = Server::start().await;
    let (player, owner) = (server.guest().await, server.guest().await);
    for (game, seats, options) in [
        ("gomoku", json!(["bot:rung9", "me"]), swap2()),
        ("dou-dizhu", json!(["me", "bot:rung1", "bot:normal"]), rob_and_double()),
    ] {
        let form = json!({"game": game, "seats": seats, "options": options});
        let id = text(&player.post("/matches", form).await.created()["id"]);
        let before = player.until(&id, |it| it["turn"] == it["you"]).await;
        server.crash_and_restart().await;
        assert_eq!(player.look(&id).await["view"], before["view"]);
        player.play_out(&id).await;
        let log = player.replay(&id).await;
        assert_eq!(owner.post("/matches/offline", log).await.created()["options"], options);
    }
}
